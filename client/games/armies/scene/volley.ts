import { at } from '../../../../shared/engine/at.ts';
import { bySeat, otherSeat, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import { artNameOf } from '../figures/item-art.ts';
import { MISSILES, SHOCKWAVE, type Missile } from './missiles.ts';
import type { Round } from './round.ts';

/** One attack. Units are given by their index in the submitted army. */
export interface Blow {
  side: Seat;
  attacker: number;
  slot: number;
  missile: Missile;
  /** The front unit hits with the item itself, and nothing flies. */
  isHandToHand: boolean;
  /** Where it lands. */
  target: number;
  /** The other units that it hits, to which it spreads from there. */
  spreadsTo: number[];
}

/** One round's attacks, as they are animated. */
export interface Volley {
  startedAt: number;
  durationMs: number;
  blows: Blow[];
  /** What each unit takes from all the blows together. */
  damage: BySeat<number[]>;
}

export function volleyOf({ attacks, before, volleyMs }: Round, startedAt: number): Volley {
  const damage = bySeat((side) => before[side].map(() => 0));
  const blows = attacks.map(({ side, attacker, slot, hits }): Blow => {
    const taken = damage[otherSeat(side)];
    for (const hit of hits) taken[hit.target.index] = at(taken, hit.target.index) + hit.damage;

    const { rank } = at(before[side], attacker.index);
    const missile = MISSILES[artNameOf(at(attacker.items, slot))];
    const targets = hits.map((hit) => hit.target.index);
    // Blasts land on different ones of their targets, or they would all meet at the front.
    const target = at(targets, missile ? (rank + slot + 1) % targets.length : 0);
    return {
      side,
      attacker: attacker.index,
      slot,
      missile: missile ?? SHOCKWAVE,
      isHandToHand: !missile && rank === 0,
      target,
      spreadsTo: targets.filter((index) => index !== target),
    };
  });
  return { startedAt, durationMs: volleyMs, blows, damage };
}

/** From 0 at the wind-up to 1 when all have recovered, and on from there. */
export const progressOf = ({ startedAt, durationMs }: Volley, now: number): number =>
  Math.max(0, now - startedAt) / durationMs;
