import { TICK_MS } from '../../../../shared/games/towers/rules.ts';
import type { Card } from '../../../../shared/games/towers/cards.ts';
import type { Frame } from '../figures/frames.ts';
import { isAttacking, isWalking, type Entity } from './entities.ts';

export const STRIKE_MS = 340;
export const FLINCH_MS = 240;
const FALL_MS = 130;
const WALK_CYCLE: Frame[] = ['leftStep', 'idle', 'rightStep', 'idle'];

/** The frame that shows what a unit is doing. With reduced motion it changes only with the task. */
export function frameOf(unit: Entity, card: Card, clock: number, reducesMotion: boolean): Frame {
  const { state, diedAt } = unit;
  if (diedAt !== null) return clock - diedAt < FALL_MS && !reducesMotion ? 'falling' : 'fallen';
  const stance = isAttacking(state) ? 'windUp' : 'idle';
  if (reducesMotion) return stance;

  // A quick attacker needs some of its period to wind up again.
  const strikeMs = Math.min(STRIKE_MS, 0.6 * Math.max(2, card.period) * TICK_MS);
  if (clock - unit.struckAt < strikeMs) return 'strike';
  if (clock - unit.flinchedAt < FLINCH_MS) return 'flinch';
  if (!isWalking(state)) return stance;
  const framesPerMs = 0.004 + card.speed * 0.014;
  return WALK_CYCLE[Math.floor(clock * framesPerMs + state.id) % WALK_CYCLE.length] ?? 'idle';
}
