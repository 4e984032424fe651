import type { Gauge, Viewer } from '../../engine/game.ts';
import { bySeat, type BySeat, type Seat } from '../../engine/seat.ts';
import { healthOf, type Battle, type Strike, type Unit } from './battle.ts';
import type { CardCode } from './cards.ts';
import { TOWER_SITES, xForSeat, type Cell, type TowerSite } from './map.ts';
import { TICKS_PER_SECOND, type Edition, type Rules } from './rules.ts';

/** Decks are secret, so little is known at the start. */
export interface Setup {
  edition: Edition;
}

export interface UnitView extends Cell {
  id: number;
  seat: Seat;
  card: CardCode;
  /** Its position, in rows and columns, to two decimals. */
  y: number;
  x: number;
  /** In percent, truncated: a unit may live on at 0. */
  health: number;
  /** One of `MOVES`. */
  move: number;
}

/** A tuple, to keep views small: there are many units, and ten views a second. */
export type PackedUnit = [
  id: number,
  seat: Seat,
  card: CardCode,
  row: number,
  column: number,
  y: number,
  x: number,
  health: number,
  move: number,
];

export interface SideView {
  mana: number;
  hand: CardCode[];
  /** Sorted, to hide the real order. Any of them may be drawn next. */
  reserve: CardCode[];
}

export interface View {
  /** In ticks. Overtime is added to it. */
  countdown: number;
  /** Towers 1 to 6: health in percent, or null once removed. */
  towers: (number | null)[];
  /** Oldest first. */
  units: PackedUnit[];
  /** The strikes and heals of this tick. A tower's id is minus its number. */
  strikes: Strike[];
  /** Null for a side that the viewer may not see. */
  sides: BySeat<SideView | null>;
}

export const toHundredths = (value: number): number => Math.round(value * 100) / 100;

/** Under fair rules a half rounds away from the unit's own wall, so that views mirror too. */
const roundedX = ({ seat, x }: Unit, { edition }: Rules): number =>
  toHundredths(edition === 'fair' ? xForSeat(seat, toHundredths(xForSeat(seat, x))) : x);

export const setupOf = ({ rules }: Battle): Setup => ({ edition: rules.edition });

export const viewOf = (battle: Battle, viewer: Viewer): View => ({
  countdown: battle.countdown,
  towers: TOWER_SITES.map(({ number }) => {
    const tower = battle.towers.find(({ site }) => site.number === number);
    return tower ? healthOf(tower) : null;
  }),
  units: battle.units.map((unit) => {
    const { id, seat, arms, row, column, y, move } = unit;
    return [
      id,
      seat,
      arms.code,
      row,
      column,
      toHundredths(y),
      roundedX(unit, battle.rules),
      healthOf(unit),
      move,
    ];
  }),
  strikes: battle.strikes,
  sides: bySeat((seat) => {
    const { mana, hand, reserve } = battle.sides[seat];
    return viewer === seat || viewer === 'all' ? { mana, hand, reserve: reserve.toSorted() } : null;
  }),
});

export interface FieldView {
  /** The remaining towers. */
  towers: { site: TowerSite; health: number }[];
  units: UnitView[];
}

/** A view's towers and units, with their fields named. */
export const fieldIn = ({ towers, units }: View): FieldView => ({
  towers: TOWER_SITES.flatMap((site, index) => {
    const health = towers[index] ?? null;
    return health === null ? [] : { site, health };
  }),
  units: units.map(([id, seat, card, row, column, y, x, health, move]) => {
    return { id, seat, card, row, column, y, x, health, move };
  }),
});

/** Whole seconds left, as bots are told them. */
export const secondsIn = ({ countdown }: Pick<View, 'countdown'>): number =>
  Math.floor(countdown / TICKS_PER_SECOND);

/** Whether time has been added to the countdown by this tick. */
export const isOvertimeAt = (tick: number, { countdown }: View, rules: Rules): boolean =>
  rules.edition === 'fair' && tick + countdown > rules.seconds * TICKS_PER_SECOND;

export const gaugesOf = (_: unknown, { towers }: View): BySeat<Gauge[]> =>
  bySeat((seat) =>
    TOWER_SITES.filter((site) => site.seat === seat).map(({ number, place }) => ({
      label: `${place === 'down' ? 'bottom' : place} tower`,
      note: '',
      value: towers[number - 1] ?? 0,
      max: 100,
    })),
  );
