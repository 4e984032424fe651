import type { ReactNode } from 'react';
import { bySeat, otherSeat, SEATS, type BySeat, type Seat } from '../../../shared/engine/seat.ts';
import type { Attack, Setup, View } from '../../../shared/games/arena/battle.ts';
import type { Rules } from '../../../shared/games/arena/rules.ts';
import type { Match } from '../../../shared/protocol/match.ts';
import { Name } from '../../ui/Name.tsx';
import type { Remark } from '../game-client.ts';
import { animationMs, IMPACT } from './battle/timing.ts';

type ArenaMatch = Match<Rules, Setup, View>;
type Names = BySeat<ReactNode>;

/** A hit is heavy if it takes this share of its target's full health. */
const HEAVY_SHARE = 0.18;
/** A fighter is close to falling at this share of its full health. */
const LOW_SHARE = 0.2;

const shareOf = ({ setup, view }: ArenaMatch, seat: Seat): number =>
  view.health[seat] / setup.fighters[seat].health;

/** Who would win if the battle ended now. */
const leaderOf = (match: ArenaMatch): Seat | undefined =>
  SEATS.find((seat) => shareOf(match, seat) > shareOf(match, otherSeat(seat)));

function ending(match: ArenaMatch, names: Names): ReactNode {
  const { round, health } = match.view;
  const winner = leaderOf(match);
  if (!health.includes(0))
    return round === match.rules.values.rounds && 'Time is up, and both are still standing.';
  if (winner === undefined) return 'Both fighters go down together!';
  const [won, lost] = [names[winner], names[otherSeat(winner)]];
  if (shareOf(match, winner) === 1)
    return (
      <>
        {won} knocks {lost} out without taking a scratch!
      </>
    );
  return (
    <>
      {won} knocks {lost} out, with {health[winner]} HP to spare!
    </>
  );
}

function nearFall(now: ArenaMatch, before: ArenaMatch, names: Names): ReactNode {
  const low = SEATS.find(
    (seat) => shareOf(now, seat) <= LOW_SHARE && shareOf(before, seat) > LOW_SHARE,
  );
  return low !== undefined && <>{names[low]} is close to falling!</>;
}

function changeOfLead(now: ArenaMatch, before: ArenaMatch, names: Names): ReactNode {
  const leader = leaderOf(now);
  const hasChanged = leader !== undefined && leaderOf(before) === otherSeat(leader);
  return hasChanged && <>The lead changes hands as {names[leader]} strikes back.</>;
}

function notableAttack({ setup, view }: ArenaMatch, attack: Attack, names: Names): ReactNode {
  const { by, kind, damage, braced } = attack;
  const [attacker, target] = [names[by], names[otherSeat(by)]];
  const isFire = setup.fighters[by].class === 'magician';
  if (damage === null)
    return isFire ? (
      <>{target} ducks under a fireball.</>
    ) : (
      <>{target} ducks under a crossbow bolt.</>
    );
  if (damage >= HEAVY_SHARE * setup.fighters[otherSeat(by)].health)
    return kind === 'melee' ? (
      <>
        {attacker} lands a heavy blow for {damage} damage!
      </>
    ) : (
      <>
        {attacker} lands a heavy shot for {damage} damage!
      </>
    );
  const isFirstHit = view.totals[0].damage + view.totals[1].damage === damage;
  if (isFirstHit) return <>{attacker} lands the first hit.</>;
  return braced && <>{target} stands firm and softens the hit.</>;
}

function roundEvent(match: ArenaMatch, names: Names): ReactNode {
  const { attacks = [], moves } = match.view.log[0] ?? {};
  const fleeing = SEATS.find((seat) => moves?.[seat] === 'flee');
  if (fleeing !== undefined)
    return (
      <>
        {names[fleeing]} flees from {names[otherSeat(fleeing)]}.
      </>
    );
  const haveBothHit = attacks.filter(({ damage }) => damage !== null).length === 2;
  if (haveBothHit)
    return (
      <>
        {names[0]} and {names[1]} trade shots.
      </>
    );
  return attacks.map((attack) => notableAttack(match, attack, names)).find(Boolean);
}

export function commentate(now: ArenaMatch, before: ArenaMatch | null): Remark | null {
  const names = bySeat((seat) => <Name side={seat}>{now.seats[seat]?.name ?? ''}</Name>);
  if (now.view.round === 0)
    return {
      text: (
        <>
          The gate shuts behind {names[0]} and {names[1]}.
        </>
      ),
    };
  // A change of phase brings no new round to talk about.
  if (before?.view.round === now.view.round) return null;

  const delayMs = animationMs(now.tickMs) * IMPACT;
  const major = [ending(now, names), before && nearFall(now, before, names)].find(Boolean);
  if (major) return { text: major, isMajor: true, delayMs };
  const text = [before && changeOfLead(now, before, names), roundEvent(now, names)].find(Boolean);
  return text ? { text, delayMs } : null;
}
