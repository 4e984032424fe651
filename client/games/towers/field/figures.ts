import type { Seat } from '../../../../shared/engine/seat.ts';
import { MOVES, type Strike } from '../../../../shared/games/towers/battle.ts';
import type { CombatStats, Card } from '../../../../shared/games/towers/cards.ts';
import type { TowerSite } from '../../../../shared/games/towers/map.ts';
import { cardOf, type Rules } from '../../../../shared/games/towers/rules.ts';
import { fieldIn, type View } from '../../../../shared/games/towers/view.ts';
import { scaleInCrowd, withElbowRoom } from './elbow-room.ts';
import { boxOf, middleOf, type Point } from './projection.ts';

/** A tower or a unit at one tick. */
export type Pose = Point & {
  id: number;
  seat: Seat;
  health: number;
  move: number;
  scale: number;
} & ({ site: TowerSite; arms: CombatStats } | { site: null; arms: Card });

export interface Frame {
  tick: number;
  poses: Map<number, Pose>;
  strikes: Strike[];
}

/** A piece as it is drawn, between ticks. Times are on the scene's clock. */
export interface Figure extends Point {
  pose: Pose;
  /** The health that the pale end of its bar still shows. */
  trail: number;
  scale: number;
  facesLeft: boolean;
  bornAt: number;
  hurtAt: number;
  struckAt: number;
  /** The direction of its last blow on the map, in radians. */
  aim: number;
  diedAt: number | null;
}

const LEFTWARD: number[] = [MOVES.walkLeft, MOVES.attackLeft, MOVES.standLeft];
const RIGHTWARD: number[] = [MOVES.walkRight, MOVES.attackRight, MOVES.standRight];

export const facesLeft = ({ move }: Pose, didBefore: boolean): boolean =>
  LEFTWARD.includes(move) || (didBefore && !RIGHTWARD.includes(move));

export const isAttacking = ({ move }: Pose): boolean =>
  move === MOVES.attackLeft || move === MOVES.attackRight;

export const isWalking = ({ move }: Pose): boolean => move <= MOVES.walkDown;

/** A unit's width in cells: the tougher, the larger. */
export const girthOf = ({ hp }: CombatStats): number => 1.65 + Math.min(1, Math.sqrt(hp) / 64);

export function frameOf(tick: number, view: View, rules: Rules): Frame {
  const { towers, units } = fieldIn(view);
  const poses: Pose[] = [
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
      ...withElbowRoom(unit, units),
      scale: scaleInCrowd(unit, units),
      site: null,
      arms: cardOf(rules, unit.card),
    })),
  ];
  return { tick, poses: new Map(poses.map((pose) => [pose.id, pose])), strikes: view.strikes };
}

export const figureOf = (pose: Pose, bornAt: number): Figure => ({
  pose,
  x: pose.x,
  y: pose.y,
  trail: pose.health,
  scale: pose.scale,
  facesLeft: facesLeft(pose, pose.seat === 1),
  bornAt,
  hurtAt: -Infinity,
  struckAt: -Infinity,
  aim: 0,
  diedAt: null,
});
