import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { bySeat } from '../../../../shared/engine/seat.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import type { Setup, View } from '../../../../shared/games/armies/view.ts';
import { seatName } from '../../../ui/player-name.ts';
import { reducedMotion } from '../../../ui/reduced-motion.ts';
import { RoundAnnouncer } from '../../RoundAnnouncer.tsx';
import type { BoardProps } from '../../game-client.ts';
import { ResultFrame } from '../../ResultFrame.tsx';
import { useBattleStatus } from '../../use-battle-status.ts';
import { totalsOf } from '../scene/history.ts';
import { healthIn } from '../scene/round.ts';
import { paceOf, timingOf } from '../scene/timing.ts';
import { useRound } from '../scene/use-round.ts';
import { Battlefield } from './Battlefield.tsx';
import { Reveal } from './Reveal.tsx';
import { TotalHealth } from './TotalHealth.tsx';
import { useSounds } from './use-sounds.ts';

const headingOf = (round: number): string =>
  round === 0
    ? t({ message: 'To arms', comment: 'A battle cry, in place of “Round 1” before it starts.' })
    : t({ message: `Round ${round}`, context: 'battle' });

export function Board(props: BoardProps<Rules, Setup, View>): ReactNode {
  const { match, mySeat, label, commentary, children } = props;
  const { tick, view, setup, phase } = match;
  const shown = useRound(setup, tick, view, timingOf(match, reducedMotion.matches));
  const { round, landedTick, formation } = shown;
  const names = bySeat((side) => seatName(match, side));
  const hp = healthIn(formation);
  const shownPhase = landedTick === tick ? phase : 'running';
  const [status, isLive] = useBattleStatus(shownPhase);
  useSounds(shown, paceOf(match));

  return (
    <ResultFrame result={children}>
      <Battlefield
        {...{ setup, shown, names, commentary }}
        winner={match.outcome?.winner}
        score={{
          heading: headingOf(tick),
          status: label ?? status,
          isLive: isLive && !label,
          sides: bySeat((side) => <TotalHealth hp={hp[side]} isMine={side === mySeat} />),
        }}
      >
        {tick === 0 && round.volleyMs > 0 && <Reveal names={names} />}
      </Battlefield>
      <RoundAnnouncer
        names={names}
        round={landedTick}
        health={totalsOf(hp)}
        roundsApart={landedTick <= 31 ? 5 : 50}
      />
    </ResultFrame>
  );
}
