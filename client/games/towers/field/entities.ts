import type { Seat } from '../../../../shared/engine/seat.ts';
import { MOVES, type Strike } from '../../../../shared/games/towers/battle.ts';
import type { CombatStats, Card } from '../../../../shared/games/towers/cards.ts';
import type { TowerSite } from '../../../../shared/games/towers/map.ts';
import { cardOf, type Rules } from '../../../../shared/games/towers/rules.ts';
import { fieldIn, type View } from '../../../../shared/games/towers/view.ts';
import { scaleInCrowd, positionInCrowd } from './crowding.ts';
import { boxOf, middleOf, type Point } from './projection.ts';

/** A tower or a unit at one tick. */
export type EntityState = Point & {
  id: number;
  seat: Seat;
  health: number;
  move: number;
  scale: number;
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
  scale: number;
  facesLeft: boolean;
  spawnedAt: number;
  hurtAt: number;
  struckAt: number;
  /** The direction of its last attack on the map, in radians. */
  aim: number;
  diedAt: number | null;
}

const LEFTWARD: number[] = [MOVES.walkLeft, MOVES.attackLeft, MOVES.standLeft];
const RIGHTWARD: number[] = [MOVES.walkRight, MOVES.attackRight, MOVES.standRight];

export const facesLeft = ({ move }: EntityState, didBefore: boolean): boolean =>
  LEFTWARD.includes(move) || (didBefore && !RIGHTWARD.includes(move));

export const isAttacking = ({ move }: EntityState): boolean =>
  move === MOVES.attackLeft || move === MOVES.attackRight;

export const isWalking = ({ move }: EntityState): boolean => move <= MOVES.walkDown;

/** A unit's width in cells: the tougher, the larger. */
export const widthOf = ({ hp }: CombatStats): number => 1.65 + Math.min(1, Math.sqrt(hp) / 64);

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
        scale: 1,
        site,
        arms,
      };
    }),
    ...units.map((unit) => ({
      ...unit,
      ...positionInCrowd(unit, units),
      scale: scaleInCrowd(unit, units),
      site: null,
      arms: cardOf(rules, unit.card),
    })),
  ];
  return { tick, states: new Map(states.map((state) => [state.id, state])), strikes: view.strikes };
}

export const entityOf = (state: EntityState, spawnedAt: number): Entity => ({
  state,
  x: state.x,
  y: state.y,
  trailingHealth: state.health,
  scale: state.scale,
  facesLeft: facesLeft(state, state.seat === 1),
  spawnedAt,
  hurtAt: -Infinity,
  struckAt: -Infinity,
  aim: 0,
  diedAt: null,
});
