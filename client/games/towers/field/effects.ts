import type { Seat } from '../../../../shared/engine/seat.ts';
import { heals } from '../../../../shared/games/towers/cards.ts';
import { CARD_ART } from '../figures/card-art.ts';
import type { Missile } from '../figures/missiles.ts';
import type { Entity, EntityState } from './entities.ts';
import type { Point } from './projection.ts';

/** A blast is a shell's splash damage to those near its target. It has no projectile. */
export type ShotKind = Missile | 'blast';

/** A projectile. It starts when its snapshot arrives, and lands when that tick is drawn. */
export interface Shot {
  kind: ShotKind;
  from: Entity;
  to: Entity;
  startTick: number;
  endTick: number;
}

export const BURST_MS = {
  arrival: 450,
  spark: 240,
  splash: 480,
  heal: 650,
  number: 750,
  death: 1100,
  collapse: 1400,
};

export interface Burst extends Point {
  kind: keyof typeof BURST_MS;
  seat: Seat;
  at: number;
  /** The id of the entity that the effect belongs to. */
  id: number;
  damage: number;
}

/** Up to this range, a unit fights hand to hand. */
const MELEE_RANGE = 4;

export const isSplash = (actor: EntityState): boolean =>
  !actor.site && actor.arms.behaviour === 'splash';

export function shotKindOf(actor: EntityState, isMainTarget: boolean): ShotKind {
  if (actor.site) return 'fireball';
  if (heals(actor.arms)) return 'heal';
  const { missile } = CARD_ART[actor.arms.code];
  if (isSplash(actor)) return isMainTarget ? (missile ?? 'shell') : 'blast';
  return actor.arms.range > MELEE_RANGE ? (missile ?? 'arrow') : 'blow';
}
