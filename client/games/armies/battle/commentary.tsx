import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { otherSeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../shared/games/armies/view.ts';
import type { Match } from '../../../../shared/protocol/match.ts';
import { Name } from '../../../ui/Name.tsx';
import { seatName } from '../../../ui/player-name.ts';
import { reducedMotion } from '../../../ui/reduced-motion.ts';
import type { Remark } from '../../game-client.ts';
import { itemName } from '../item-name.ts';
import { historyOf } from '../scene/history.ts';
import { timingOf } from '../scene/timing.ts';
import { highlightOf, type Highlight, type Named } from './highlights.ts';

/** A match as far as one battle goes: its `tick` is the round. */
export interface BattleSnapshot extends Pick<
  Match<unknown, Setup, View>,
  'setup' | 'tick' | 'view' | 'tickMs'
> {
  seats: readonly ({ name: string } | null)[];
}

interface Names {
  player: (side: Seat) => ReactNode;
  unit: (unit: Named) => ReactNode;
}

/** A unit whose name the other army has too is given with its player's. */
function namesIn({ seats, setup }: BattleSnapshot): Names {
  const player = (side: Seat): ReactNode => <Name side={side}>{seatName({ seats }, side)}</Name>;
  const unit = ({ side, name }: Named): ReactNode => (
    <>
      <Name side={side}>{name}</Name>
      {setup.armies[otherSeat(side)].units.some((other) => other.name === name) && (
        <> ({player(side)})</>
      )}
    </>
  );
  return { player, unit };
}

function describeFallen(fallen: ReactNode[]): ReactNode {
  const [first, second, third] = fallen;
  switch (fallen.length) {
    case 1: {
      const unit = first;
      return <Trans>{unit} is down.</Trans>;
    }
    case 2:
      return (
        <Trans>
          {first} and {second} are down.
        </Trans>
      );
    case 3:
      return (
        <Trans>
          {first}, {second} and {third} are down.
        </Trans>
      );
    default:
      return t`${{ count: fallen.length }} units are down.`;
  }
}

function describeAftermath(
  { woken, lastStanding }: Highlight & { kind: 'down' },
  nameOf: Names['unit'],
): ReactNode {
  const named = lastStanding ?? woken;
  if (!named) return null;
  const unit = nameOf(named);
  return lastStanding ? (
    <Trans>{unit} stands alone!</Trans>
  ) : (
    <Trans>{unit} wakes up, in range at last.</Trans>
  );
}

function describeBlow(
  blow: Extract<Highlight, { item: string }>,
  nameOf: Names['unit'],
): ReactNode {
  const unit = nameOf(blow.unit);
  const item = <Name>{itemName(blow.item)}</Name>;
  if (blow.kind === 'blast') {
    const { count } = blow;
    return (
      <Trans>
        The {item} of {unit} hits {count} units at once.
      </Trans>
    );
  }
  const { att, damage } = blow;
  const target = nameOf(blow.target);
  return blow.kind === 'hit' ? (
    <Trans>
      The {item} of {unit} hits {target} for {damage} a round.
    </Trans>
  ) : (
    <Trans>
      The defence of {target} blunts the {item} of {unit} from {att} to {damage}.
    </Trans>
  );
}

function describe(highlight: Highlight, { player: playerOf, unit: nameOf }: Names): ReactNode {
  switch (highlight.kind) {
    case 'start': {
      const [first, second] = [playerOf(0), playerOf(1)];
      return (
        <Trans>
          The armies of {first} and {second} take the field.
        </Trans>
      );
    }
    case 'draw':
      return t`Both armies fall in the same round.`;
    case 'win': {
      const [player, count] = [playerOf(highlight.side), highlight.standing];
      return count === 1 ? (
        <Trans>{player} carries the day, with one unit left!</Trans>
      ) : (
        <Trans>
          {player} carries the day, with {count} units left.
        </Trans>
      );
    }
    case 'down':
      return (
        <>
          {describeFallen(highlight.fallen.map(nameOf))} {describeAftermath(highlight, nameOf)}
        </>
      );
    case 'lead': {
      const player = playerOf(highlight.side);
      return <Trans>{player} takes the lead in health!</Trans>;
    }
    case 'weak': {
      const unit = nameOf(highlight.unit);
      return <Trans>{unit} is barely standing!</Trans>;
    }
    case 'nap': {
      const [unit, count] = [nameOf(highlight.unit), highlight.count];
      return count === 1 ? (
        <Trans>{unit} is out of range, and takes a nap.</Trans>
      ) : (
        t`${count} units are out of range, and take a nap.`
      );
    }
    case 'blunted':
    case 'hit':
    case 'blast':
      return describeBlow(highlight, nameOf);
  }
}

const MAJOR: Highlight['kind'][] = ['down', 'win', 'draw', 'lead'];

export function commentate(now: BattleSnapshot, before: BattleSnapshot | null): Remark | null {
  if (now.tick === before?.tick) return null;
  const highlight = highlightOf(historyOf(now.setup, now.tick), before?.tick ?? null);
  if (!highlight) return null;
  return {
    text: describe(highlight, namesIn(now)),
    isMajor: MAJOR.includes(highlight.kind) || now.tick === 1,
    delayMs: before ? timingOf(now, reducedMotion.matches).impactMs : 0,
  };
}
