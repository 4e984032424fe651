import { at } from '../../../../shared/engine/at.ts';
import { otherSeat, SEATS, type Seat } from '../../../../shared/engine/seat.ts';
import {
  formation,
  isIdle,
  outcomeOf,
  type Battle,
  type Fighter,
} from '../../../../shared/games/armies/battle.ts';
import { isWeapon } from '../../../../shared/games/armies/items.ts';
import { roundMs } from '../../../../shared/games/armies/pace.ts';
import {
  countStanding,
  fallenBetween,
  latestOf,
  totalsOf,
  type History,
} from '../scene/history.ts';

export interface Named {
  side: Seat;
  name: string;
}

/** Something in a round that is worth a line of commentary. */
export type Highlight =
  | { kind: 'start' | 'draw' }
  | { kind: 'win'; side: Seat; standing: number }
  | { kind: 'down'; fallen: Named[]; woken?: Named; lastStanding?: Named }
  | { kind: 'lead'; side: Seat }
  | { kind: 'weak'; unit: Named }
  | { kind: 'nap'; unit: Named; count: number }
  | {
      kind: 'blunted' | 'hit';
      unit: Named;
      item: string;
      att: number;
      target: Named;
      damage: number;
    }
  | { kind: 'blast'; unit: Named; item: string; count: number };

const WEAK_HP = 20;
/** A smaller lead changes hands too easily to mention. */
const CLEAR_LEAD_HP = 5;
const FACTS_APART_MS = 3000;

const named = (side: Seat, { name }: Fighter): Named => ({ side, name });

const unitsWhere = (battle: Battle, holds: (side: Seat, unit: Fighter) => boolean): Named[] =>
  SEATS.flatMap((side) =>
    formation(battle, side).flatMap((unit) => (holds(side, unit) ? named(side, unit) : [])),
  );

const isNapping = (battle: Battle, side: Seat, unit: Fighter): boolean =>
  isIdle(unit.items, formation(battle, side).indexOf(unit));

function deaths(before: Battle, after: Battle): Highlight | null {
  const lost = fallenBetween(before, after);
  const fallen = SEATS.flatMap((side) => lost[side].map((unit) => named(side, unit)));
  if (fallen.length === 0) return null;
  const [woken] = unitsWhere(
    after,
    (side, unit) => isNapping(before, side, unit) && !isNapping(after, side, unit),
  );
  const [lastStanding] = unitsWhere(
    after,
    (side) => lost[side].length > 0 && countStanding(after.hp[side]) === 1,
  );
  return { kind: 'down', fallen, woken, lastStanding };
}

function changeOfLead(history: History): Highlight | null {
  const leaders = history.map(({ hp }) => {
    const totals = totalsOf(hp);
    return SEATS.find((side) => totals[side] - totals[otherSeat(side)] >= CLEAR_LEAD_HP);
  });
  const side = leaders.pop();
  const earlier = leaders.findLast((leader) => leader !== undefined);
  return side !== undefined && earlier === otherSeat(side) ? { kind: 'lead', side } : null;
}

function weakened(before: Battle, after: Battle): Highlight | null {
  const [unit] = unitsWhere(
    after,
    (side, { index }) =>
      at(before.hp[side], index) > WEAK_HP && at(after.hp[side], index) <= WEAK_HP,
  );
  return unit ? { kind: 'weak', unit } : null;
}

/** What explains a round's damage. It holds for every round until the next death. */
function factsOf(battle: Battle): Highlight[] {
  const hits = battle.attacks.flatMap(({ side, attacker, slot, hits: all }) => {
    const item = at(attacker.items, slot);
    const blow = { unit: named(side, attacker), item: item.name, att: item.att, count: all.length };
    if (!isWeapon(item)) return [];
    return all.map(({ target, damage }) => ({
      ...blow,
      target: named(otherSeat(side), target),
      damage,
    }));
  });
  const most = (score: (hit: (typeof hits)[number]) => number): (typeof hits)[number] | undefined =>
    hits.filter((hit) => score(hit) > 0).toSorted((a, b) => score(b) - score(a))[0];
  const blunted = most(({ att, damage }) => (att >= 5 && damage <= att / 2 ? att - damage : 0));
  const blast = most(({ count }) => count - 2);
  const hardest = most(({ att, damage }) => (damage > att / 2 ? damage - 4 : 0));
  const nappers = unitsWhere(battle, (side, unit) => isNapping(battle, side, unit));
  const facts: (Highlight | undefined)[] = [
    blunted && { kind: 'blunted', ...blunted },
    nappers[0] && { kind: 'nap', unit: nappers[0], count: nappers.length },
    blast && { kind: 'blast', ...blast },
    hardest && { kind: 'hit', ...hardest },
  ];
  return facts.filter((fact) => fact !== undefined);
}

/** Between deaths, the facts take turns, with time to read each. */
function factFor(history: History, isOnlyIfNew: boolean): Highlight | null {
  const standing = ({ hp }: Battle): number => countStanding(hp.flat());
  const lastDeath = history.findIndex((battle) => standing(battle) === standing(latestOf(history)));
  const roundsApart = Math.ceil(FACTS_APART_MS / roundMs(lastDeath + 2));
  const rounds = history.length - 1 - (lastDeath === 0 ? 1 : lastDeath + roundsApart);
  if (isOnlyIfNew && (rounds < 0 || rounds % roundsApart !== 0)) return null;
  const facts = factsOf(latestOf(history));
  return facts[Math.floor(Math.max(0, rounds) / roundsApart) % facts.length] ?? null;
}

/**
 * What matters most in the last round of `history`, which ends there and so cannot give away
 * anything later. `seenTick` is the last round that the viewer saw, if any.
 */
export function highlightOf(history: History, seenTick: number | null): Highlight | null {
  if (history.length === 1) return { kind: 'start' };
  const after = latestOf(history);
  const winner = outcomeOf(after)?.winner;
  if (winner === null) return { kind: 'draw' };
  if (winner !== undefined)
    return { kind: 'win', side: winner, standing: countStanding(after.hp[winner]) };
  const before = at(history, Math.min(seenTick ?? Infinity, history.length - 2));
  return (
    deaths(before, after) ??
    changeOfLead(history) ??
    weakened(before, after) ??
    factFor(history, seenTick !== null)
  );
}
