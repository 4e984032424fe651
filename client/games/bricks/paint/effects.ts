import { t } from '@lingui/core/macro';
import { at } from '../../../../shared/engine/at.ts';
import { levelsCleared, type Board } from '../../../../shared/games/bricks/board.ts';
import {
  CELL,
  centreOf,
  DEATH_Y,
  GRID,
  hasBrick,
  PADDLE_Y,
  slotsOf,
  type Slot,
} from '../../../../shared/games/bricks/field.ts';
import type { Rules } from '../../../../shared/games/bricks/rules.ts';
import { HARM } from '../../../art/palette.ts';
import { brickColour, CAPSULE_COLOURS, YELLOW } from '../palette.ts';
import { paintText, type Context2D } from './canvas.ts';

export const BURST_MS = 750;
const PARTICLES = { brick: 9, capsule: 10, boss: 28, life: 16, level: 36 };
/** Spreads any number of particles evenly. */
const GOLDEN_ANGLE = 2.4;

export interface Burst {
  kind: keyof typeof PARTICLES;
  x: number;
  y: number;
  colour: string;
  text: string;
}

function brickBurst(slot: Slot, { boss, level }: Board, rules: Rules): Burst {
  const [x, y] = centreOf(slot);
  const isCrushed =
    boss &&
    Math.abs(boss[0] - x) <= (GRID.brickWidth * CELL) / 2 &&
    Math.abs(boss[1] - y) < 0.7 * CELL;
  return isCrushed
    ? { kind: 'brick', x, y, colour: HARM, text: `−${rules.boss.penalty}` }
    : {
        kind: 'brick',
        x,
        y,
        colour: brickColour(slot.row, level),
        text: `+${at(rules.points, level - 1)}`,
      };
}

/** The effects to start for what changed between two frames. */
export function burstsBetween(before: Board, after: Board, rules: Rules): Burst[] {
  const x = before.paddle * CELL;
  if (levelsCleared(after) > levelsCleared(before)) {
    return [{ kind: 'level', x: 20 * CELL, y: 7 * CELL, colour: YELLOW, text: '' }];
  }
  if (after.lives < before.lives) {
    return [{ kind: 'life', x: before.balls[0]?.[0] ?? x, y: DEATH_Y, colour: HARM, text: '' }];
  }
  if (after.level !== before.level) return [];
  const bursts = slotsOf(before.bricks)
    .filter((slot) => !hasBrick(after.bricks, slot))
    .map((slot) => brickBurst(slot, after, rules));
  if (before.boss && !after.boss && after.score > before.score) {
    const [x, y] = before.boss;
    bursts.push({ kind: 'boss', x, y, colour: YELLOW, text: `+${rules.boss.reward}` });
  }
  for (const [x, y, kind] of before.capsules) {
    const hasGone = y > PADDLE_Y - CELL && after.capsules.every((capsule) => capsule[2] !== kind);
    const hasWorked =
      kind === 'W' ? after.wide > rules.wideTicks - 3 : after.balls.length > before.balls.length;
    const text =
      kind === 'W' ? t({ message: 'Wide', comment: 'The paddle has just grown.' }) : t`More balls`;
    if (hasGone && hasWorked)
      bursts.push({ kind: 'capsule', x, y, colour: CAPSULE_COLOURS[kind], text });
  }
  return bursts;
}

/** `age` runs from 0 to 1. With reduced motion, only the text shows and it does not move. */
export function paintBurst(
  ctx: Context2D,
  burst: Burst,
  age: number,
  reducesMotion: boolean,
): void {
  const [x, y] = [burst.x / CELL, burst.y / CELL];
  const particles = reducesMotion ? 0 : PARTICLES[burst.kind];
  const spread = (1 - (1 - age) ** 3) * (1 + particles / 5);
  ctx.fillStyle = burst.colour;
  ctx.globalAlpha = 1 - age * age;
  for (let particle = 0; particle < particles; particle += 1) {
    const angle = particle * GOLDEN_ANGLE + x;
    const distance = spread * Math.sqrt((particle + 1) / particles);
    const size = 0.4 * (1 - age);
    ctx.fillRect(
      x + Math.cos(angle) * distance,
      y + Math.sin(angle) * distance * 0.7 + 2 * age * age,
      size,
      size,
    );
  }
  paintText(ctx, burst.text, x, y - (reducesMotion ? 0 : age), burst.kind === 'boss' ? 1.7 : 0.95);
  ctx.globalAlpha = 1;
}
