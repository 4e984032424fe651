import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { bySeat } from '../../../../../shared/engine/seat.ts';
import type { View } from '../../../../../shared/games/armies/campaign/view.ts';
import { seatName } from '../../../../ui/player-name.ts';
import { ResultFrame } from '../../../ResultFrame.tsx';
import { RoundAnnouncer } from '../../../RoundAnnouncer.tsx';
import { useBattleStatus } from '../../../use-battle-status.ts';
import { Battlefield } from '../../battle/Battlefield.tsx';
import type { Tags } from '../../battle/Plates.tsx';
import { Reveal } from '../../battle/Reveal.tsx';
import { useSounds } from '../../battle/use-sounds.ts';
import { totalsOf } from '../../scene/history.ts';
import { healthIn } from '../../scene/round.ts';
import { paceOf } from '../../scene/timing.ts';
import { useRound } from '../../scene/use-round.ts';
import { NewTag, WinShields } from '../badges.tsx';
import type { CampaignBoardProps } from '../props.ts';
import { ArmyChanges } from './ArmyChanges.tsx';
import { BattleResult } from './BattleResult.tsx';
import { carriersOf } from './new-items.ts';
import { winnerOf, winsBefore } from './score.ts';
import { battleIn, timingIn } from './snapshot.ts';
import styles from './BattleScreen.module.css';

/** About five seconds of quick rounds. */
const ANNOUNCED_ROUNDS_APART = 40;

const NEW_TAG = <NewTag className={styles.newTag} />;

/** In the first battle everything is new, so nothing is marked. */
const tagsIn = ({ battle, armies, changes }: View): Tags =>
  bySeat((side) =>
    carriersOf(armies[side], battle === 1 ? [] : changes[side].bought).map(
      (hasNewItem) => hasNewItem && NEW_TAG,
    ),
  );

/** One battle of a campaign. Give it a new `key` for each. */
export function BattleScreen(props: CampaignBoardProps): ReactNode {
  const { match, mySeat, label, commentary, children: result } = props;
  const { view, setup, phase, outcome } = match;
  const battle = battleIn(match);
  const shown = useRound(battle.setup, view.round, view, timingIn(battle));
  const hasLanded = shown.landedTick === view.round;
  const names = bySeat((side) => seatName(match, side));
  const shownPhase = hasLanded ? phase : 'running';
  const [status, isLive] = useBattleStatus(shownPhase);
  useSounds(shown, paceOf(battle));

  const wins = hasLanded ? view.wins : winsBefore(view);
  // A match that is broken off in a turn returns to this screen, long after its last battle.
  const isOldNews = view.market !== null && phase !== 'running';
  const winner = hasLanded && !isOldNews ? winnerOf(view) : undefined;
  const sides = bySeat((side) => (
    <div className={styles.wins}>
      <WinShields
        side={side}
        wins={wins[side]}
        needed={setup.winsNeeded}
        hasJustWon={side === winner}
        className={styles.shields}
      />
      {side === mySeat && <span>{t`You`}</span>}
    </div>
  ));
  const { round } = view;
  const detail = (
    <div className={styles.detail}>
      <span data-part="round">
        {round === 0 ? t`To arms` : t({ message: `Round ${round}`, context: 'battle' })}
      </span>
      {setup.winsNeeded > 1 && (
        <span className={styles.goal}> · {t`First to ${{ wins: setup.winsNeeded }} wins`}</span>
      )}
    </div>
  );

  return (
    <ResultFrame result={result}>
      <Battlefield
        {...{ shown, names, commentary }}
        setup={battle.setup}
        winner={outcome ? outcome.winner : winnerOf(view)}
        tags={isOldNews || winner !== undefined ? undefined : tagsIn(view)}
        score={{
          heading: t`Battle ${{ battle: view.battle }}`,
          detail,
          status: label ?? status,
          isLive: isLive && !label,
          sides,
        }}
      >
        {view.round === 0 &&
          !result &&
          (view.battle === 1 ? (
            <Reveal names={names} className={styles.reveal} />
          ) : (
            <ArmyChanges {...{ setup, view, names }} />
          ))}
        {winner !== undefined && !result && (
          <BattleResult {...{ setup, view, names, winner }} isSilent={paceOf(battle) === 0} />
        )}
      </Battlefield>
      <RoundAnnouncer
        names={names}
        round={shown.landedTick}
        health={totalsOf(healthIn(shown.formation))}
        roundsApart={ANNOUNCED_ROUNDS_APART}
      />
    </ResultFrame>
  );
}
