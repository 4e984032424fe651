import { bySeat, SEATS, type Seat } from '../../../shared/engine/seat.ts';
import { TOWER_SITES } from '../../../shared/games/towers/map.ts';
import type { Report } from '../../../shared/games/towers/relay.ts';
import { MAX_MANA, TICKS_PER_SECOND } from '../../../shared/games/towers/rules.ts';
import { fieldIn, toHundredths } from '../../../shared/games/towers/view.ts';
import type { PackedUnit, View } from '../../../shared/games/towers/view.ts';
import type { End, Frame } from './bodies.ts';

/** The health of every unit seen so far. A unit is kept when a frame that came out of order lacks it. */
export type HealthById = ReadonlyMap<number, number>;

export const healthByIdIn = (view: View): HealthById =>
  new Map(fieldIn(view).units.map(({ id, health }) => [id, health]));

const healthAfter = (
  before: number,
  { status = 0, hp }: { status?: number; hp?: number },
): number => Math.max(0, Math.min(100, hp ?? before + status));

/** A frame gives only the second, so ticks are counted here. Only overtime can raise the clock. */
function countdownAt({ current_time: second, overtime }: Frame, before: number): number {
  const first = (second + 1) * TICKS_PER_SECOND - 1;
  if (overtime && second * TICKS_PER_SECOND > before) return first;
  return Math.min(before, first, Math.max(second * TICKS_PER_SECOND, before - 1));
}

/** `before` is null for the first frame of a match. */
export function viewOfFrame(frame: Frame, before: View | null, known: HealthById): View {
  const units = [...frame.current_minion, ...frame.new_minion].map((unit): PackedUnit => {
    const { name: id, loc_y: y, loc_x: x } = unit;
    const seat = unit.belong === 'p1' ? 0 : 1;
    const health = healthAfter(known.get(id) ?? 100, unit);
    const cell = [Math.floor(y), Math.floor(x)] as const;
    return [id, seat, unit.type, ...cell, toHundredths(y), toHundredths(x), health, unit.move];
  });
  return {
    countdown: countdownAt(frame, before?.countdown ?? Infinity),
    towers: TOWER_SITES.map(({ name }, index) => {
      const health = before ? (before.towers[index] ?? null) : 100;
      const building = frame.buildings.find((each) => each.name === name);
      return building && health !== null ? healthAfter(health, building) : null;
    }),
    units: [...new Map(units.map((unit) => [unit[0], unit])).values()],
    strikes: [],
    sides: bySeat((seat) => ({
      mana: Math.min(MAX_MANA, seat === 0 ? frame.current_mana_p1 : frame.current_mana_p2),
      hand: (seat === 0 ? frame.current_hand_p1 : frame.current_hand_p2).map(({ name }) => name),
      reserve: [],
    })),
  };
}

const hasLostMain = ({ towers }: View, seat: Seat): boolean =>
  TOWER_SITES.some((site, index) => site.seat === seat && site.place === 'main' && !towers[index]);

/** A name may fit both players, or be `Tie` itself. Then the towers decide. */
function winnerOf(end: End, view: View): Seat | null {
  if (end.winner_seat) return { p1: 0 as const, p2: 1 as const, none: null }[end.winner_seat];
  const named = SEATS.filter((seat) => [end.p1, end.p2][seat] === end.winner);
  if (named.length === (end.winner === 'Tie' ? 0 : 1)) return named[0] ?? null;
  const lead =
    Number(hasLostMain(view, 1)) - Number(hasLostMain(view, 0)) || end.p1_destroy - end.p2_destroy;
  return lead === 0 ? null : lead > 0 ? 0 : 1;
}

export function reportOfEnd(end: End, view: View): Report {
  const winner = winnerOf(end, view);
  // The last frame still shows a main tower that fell in it, and the original judge does not count it.
  const towers = TOWER_SITES.map(({ seat, place }, index) =>
    place === 'main' && seat !== winner && view.towers[index] === 0 && view.countdown > 0
      ? null
      : (view.towers[index] ?? null),
  );
  const scores = bySeat((seat) => {
    const fallen = TOWER_SITES.filter(
      (site, index) => site.seat !== seat && towers[index] === null,
    );
    return Math.max(fallen.length, seat === 0 ? end.p1_destroy : end.p2_destroy);
  });
  return { view: { ...view, towers }, outcome: { winner, reason: 'relayed', scores } };
}
