import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { BySeat, Seat } from '../../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../../shared/games/armies/campaign/view.ts';
import { leaderOf } from '../../../../../shared/games/armies/campaign/rules.ts';
import { Name } from '../../../../ui/Name.tsx';
import { playSound } from '../../../../ui/sound.ts';
import { WonShield } from '../badges.tsx';
import { campaignWinnerOf, leaderFirst, scoreFor } from './score.ts';
import styles from './BattleResult.module.css';

interface BattleResultProps {
  setup: Setup;
  view: View;
  names: BySeat<string>;
  winner: Seat | null;
  isSilent: boolean;
}

interface Announcement {
  /** Whom it is about. Null for a draw. */
  side: Seat | null;
  headline: ReactNode;
  score: string;
}

/** The score is read from the side of the battle's winner. */
function describeScore(wins: BySeat<number>, winner: Seat | null): string {
  if (winner === null) return t`The score stays ${{ score: leaderFirst(wins) }}`;
  const [leader, score] = [leaderOf(wins), scoreFor(wins, winner)];
  if (leader === null) return t`Level at ${score}`;
  return leader === winner
    ? t({ message: `Leads ${score}`, comment: 'Follows “Ana takes battle 3”, and is said of her.' })
    : t({
        message: `Trails ${score}`,
        comment: 'Follows “Ana takes battle 3”, and is said of her.',
      });
}

function announcementOf({ setup, view, names, winner }: BattleResultProps): Announcement {
  const { battle, wins } = view;
  const champion = campaignWinnerOf(setup, view);
  const side = champion === undefined ? winner : champion;
  const player = side === null ? '' : names[side];
  if (champion !== undefined) {
    return {
      side,
      headline:
        side === null ? (
          t`The campaign is drawn`
        ) : (
          <Trans>
            <Name side={side}>{player}</Name> wins the campaign
          </Trans>
        ),
      score: t`Final score ${{ score: leaderFirst(wins) }}`,
    };
  }
  return {
    side,
    headline:
      side === null ? (
        t`Battle ${battle} is drawn`
      ) : (
        <Trans>
          <Name side={side}>{player}</Name> takes battle&nbsp;{battle}
        </Trans>
      ),
    score: describeScore(wins, winner),
  };
}

/** Who took the battle or the campaign, and the score. Screen readers have the commentary. */
export function BattleResult(props: BattleResultProps): ReactNode {
  const { side, headline, score } = announcementOf(props);
  const sound = useEffectEvent(() => {
    if (side !== null && !props.isSilent) playSound('score');
  });
  useEffect(() => sound(), []);
  return (
    <div className={styles.result} data-part="battle-result" data-side={side} aria-hidden="true">
      {side !== null && <WonShield side={side} className={styles.shield} />}
      <div className={styles.text}>
        <p>{headline}</p> <p className={styles.score}>{score}</p>
      </div>
    </div>
  );
}
