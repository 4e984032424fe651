import type { ReactNode } from 'react';
import { otherSeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../shared/games/armies/view.ts';
import type { Match } from '../../../../shared/protocol/match.ts';
import { Name } from '../../../ui/Name.tsx';
import { reducedMotion } from '../../../ui/reduced-motion.ts';
import type { Remark } from '../../game-client.ts';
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
  const player = (side: Seat): ReactNode => <Name side={side}>{seats[side]?.name ?? ''}</Name>;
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
    case 1:
      return <>{first} is down.</>;
    case 2:
      return (
        <>
          {first} and {second} are down.
        </>
      );
    case 3:
      return (
        <>
          {first}, {second} and {third} are down.
        </>
      );
    default:
      return <>{fallen.length} units are down.</>;
  }
}

function describeAftermath(
  { woken, lastStanding }: Highlight & { kind: 'down' },
  nameOf: Names['unit'],
): ReactNode {
  if (lastStanding) return <>{nameOf(lastStanding)} stands alone!</>;
  return woken && <>{nameOf(woken)} wakes up, in range at last.</>;
}

function describe(highlight: Highlight, { player, unit: nameOf }: Names): ReactNode {
  switch (highlight.kind) {
    case 'start':
      return (
        <>
          The armies of {player(0)} and {player(1)} take the field.
        </>
      );
    case 'draw':
      return <>Both armies fall in the same round.</>;
    case 'win':
      return highlight.standing === 1 ? (
        <>{player(highlight.side)} carries the day, with one unit left!</>
      ) : (
        <>
          {player(highlight.side)} carries the day, with {highlight.standing} units left.
        </>
      );
    case 'down':
      return (
        <>
          {describeFallen(highlight.fallen.map(nameOf))} {describeAftermath(highlight, nameOf)}
        </>
      );
    case 'lead':
      return <>{player(highlight.side)} takes the lead in health!</>;
    case 'weak':
      return <>{nameOf(highlight.unit)} is barely standing!</>;
    case 'nap':
      return highlight.count === 1 ? (
        <>{nameOf(highlight.unit)} is out of range, and takes a nap.</>
      ) : (
        <>{highlight.count} units are out of range, and take a nap.</>
      );
    case 'blunted': {
      const { unit, item, att, target, damage } = highlight;
      return (
        <>
          The defence of {nameOf(target)} blunts the <Name>{item}</Name> of {nameOf(unit)} from{' '}
          {att} to {damage}.
        </>
      );
    }
    case 'hit': {
      const { unit, item, target, damage } = highlight;
      return (
        <>
          The <Name>{item}</Name> of {nameOf(unit)} hits {nameOf(target)} for {damage} a round.
        </>
      );
    }
    case 'blast':
      return (
        <>
          The <Name>{highlight.item}</Name> of {nameOf(highlight.unit)} hits {highlight.count} units
          at once.
        </>
      );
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
