import type { Seat } from '../../../../shared/engine/seat.ts';
import { MOVES, type Strike } from '../../../../shared/games/towers/battle.ts';
import type { CombatStats, Card } from '../../../../shared/games/towers/cards.ts';
import type { TowerSite } from '../../../../shared/games/towers/map.ts';
import { cardOf, type Rules } from '../../../../shared/games/towers/rules.ts';
import { fieldIn, type View } from '../../../../shared/games/towers/view.ts';
import { spaceOut, type Spacing } from './crowding.ts';
import { boxOf, middleOf, type Point } from './projection.ts';

/** A tower or a unit at one tick. */
export type EntityState = Point &
  Spacing & {
    id: number;
    seat: Seat;
    health: number;
    move: number;
  } & ({ site: TowerSite; arms: CombatStats } | { site: null; arms: Card });

export interface Snapshot {
  tick: number;
  states: Map<number, EntityState>;
  strikes: Strike[];
}

/** A tower or unit as it is drawn, between ticks. Times are on the scene's clock. */
export interface Entity extends Point {
  state: EntityState;
  /** Lags behind the real health, to show recent damage as the pale end of the bar. */
  trailingHealth: number;
  /** These two follow the state's slowly, so that a crowd does not jitter. */
  shift: Point;
  scale: number;
  facesLeft: boolean;
  spawnedAt: number;
  hurtAt: number;
  flinchedAt: number;
  struckAt: number;
  /** Where its last attack went, on the map. */
  aim: Point | null;
  diedAt: number | null;
}

const LEFTWARD: number[] = [MOVES.walkLeft, MOVES.attackLeft, MOVES.standLeft];
const RIGHTWARD: number[] = [MOVES.walkRight, MOVES.attackRight, MOVES.standRight];

export const facesLeft = ({ move }: EntityState, didBefore: boolean): boolean =>
  LEFTWARD.includes(move) || (didBefore && !RIGHTWARD.includes(move));

export const isAttacking = ({ move }: EntityState): boolean =>
  move === MOVES.attackLeft || move === MOVES.attackRight;

export const isWalking = ({ move }: EntityState): boolean => move <= MOVES.walkDown;

export function snapshotOf(tick: number, view: View, rules: Rules): Snapshot {
  const { towers, units } = fieldIn(view);
  const states: EntityState[] = [
    ...towers.map(({ site, health }) => {
      const arms = rules.towers[site.place === 'main' ? 'main' : 'side'];
      const { seat, number } = site;
      return {
        ...middleOf(boxOf(site)),
        id: -number,
        seat,
        health,
        move: MOVES.standRight,
        shift: { x: 0, y: 0 },
        scale: 1,
        site,
        arms,
      };
    }),
    ...spaceOut(units).map((unit) => ({
      ...unit,
      site: null,
      arms: cardOf(rules, unit.card),
    })),
  ];
  return { tick, states: new Map(states.map((state) => [state.id, state])), strikes: view.strikes };
}

export const entityOf = (state: EntityState, spawnedAt: number): Entity => ({
  state,
  x: state.x + state.shift.x,
  y: state.y + state.shift.y,
  trailingHealth: state.health,
  shift: { ...state.shift },
  scale: state.scale,
  facesLeft: facesLeft(state, state.seat === 1),
  spawnedAt,
  hurtAt: -Infinity,
  flinchedAt: -Infinity,
  struckAt: -Infinity,
  aim: null,
  diedAt: null,
});
