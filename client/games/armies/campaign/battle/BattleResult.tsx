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
  if (winner === null) return `The score stays ${leaderFirst(wins)}`;
  const [leader, score] = [leaderOf(wins), scoreFor(wins, winner)];
  if (leader === null) return `Level at ${score}`;
  return leader === winner ? `Leads ${score}` : `Trails ${score}`;
}

function announcementOf({ setup, view, names, winner }: BattleResultProps): Announcement {
  const player = (side: Seat): ReactNode => <Name side={side}>{names[side]}</Name>;
  const champion = campaignWinnerOf(setup, view);
  if (champion !== undefined) {
    return {
      side: champion,
      headline:
        champion === null ? <>The campaign is drawn</> : <>{player(champion)} wins the campaign</>,
      score: `Final score ${leaderFirst(view.wins)}`,
    };
  }
  return {
    side: winner,
    headline:
      winner === null ? (
        <>Battle {view.battle} is drawn</>
      ) : (
        <>
          {player(winner)} takes battle&nbsp;{view.battle}
        </>
      ),
    score: describeScore(view.wins, winner),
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
