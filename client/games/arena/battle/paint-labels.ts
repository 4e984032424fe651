import { t } from '@lingui/core/macro';
import { otherSeat, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Attack } from '../../../../shared/games/arena/battle.ts';
import { CLOTH, GOLD, HARM, WHITE } from '../../../art/palette.ts';
import { paintOutlinedText, setFont } from '../../../art/text.ts';
import { ramp } from '../../../ui/easing.ts';
import type { Point } from './camera.ts';
import type { Scene } from './animation.ts';
import { IMPACT } from './timing.ts';

type Context = CanvasRenderingContext2D;

/** In rounds. A label stays into the next round, until just before its attacks land. */
const LABEL_LIFE = 0.9;
const PLATE_COLOUR = '#0e1220';
const MISS = t({ message: 'Miss', comment: 'Pops up over a fighter when a shot misses it.' });
const BRACED = t({
  message: 'braced',
  comment: 'Pops up under the damage when a fighter who stands still softens a hit.',
});

function shortened(ctx: Context, text: string, maxWidth: number): string {
  const letters = Array.from(text);
  let shown = text;
  while (ctx.measureText(shown).width > maxWidth && letters.pop()) shown = `${letters.join('')}…`;
  return shown;
}

function fillBox(
  ctx: Context,
  colour: string,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  ctx.beginPath();
  ctx.roundRect(x, y, width, height, height / 3.5);
  ctx.fillStyle = colour;
  ctx.fill();
}

/** A player's name and health, below the fighter's feet. `em` is the size of the text. */
export function paintPlate(
  ctx: Context,
  { setup, health, names }: Scene,
  seat: Seat,
  feet: Point,
  em: number,
): void {
  const share = health[seat] / setup.fighters[seat].health;
  setFont(ctx, 700, em);
  const name = shortened(ctx, names[seat], 6.5 * em);
  const width = Math.max(3.4 * em, ctx.measureText(name).width);
  const [left, top] = [feet.x - width / 2, feet.y + 15 * feet.scale];
  fillBox(ctx, PLATE_COLOUR, left - 0.45 * em, top, width + 0.9 * em, 2.1 * em);
  fillBox(ctx, '#363c66', left, top + 1.4 * em, width, 0.4 * em);
  fillBox(ctx, CLOTH[seat][0], left, top + 1.4 * em, width * share, 0.4 * em);
  ctx.fillStyle = WHITE;
  ctx.fillText(name, feet.x, top + 1.08 * em);
}

function paintResult(ctx: Context, { kind, damage, braced }: Attack, em: number): void {
  if (damage === null) paintOutlinedText(ctx, MISS, { x: 0, y: 0 }, 1.5 * em, WHITE);
  else
    paintOutlinedText(
      ctx,
      `−${damage}`,
      { x: 0, y: 0 },
      2.3 * em,
      kind === 'melee' ? GOLD[0] : HARM,
    );
  if (braced) paintOutlinedText(ctx, BRACED, { x: 0, y: 1.1 * em }, em, WHITE);
}

/** What each attack did, above the head of its target. */
export function paintResults(
  ctx: Context,
  { view }: Scene,
  feet: BySeat<Point>,
  em: number,
  time: number,
): void {
  for (const [roundsAgo, { attacks }] of view.log.slice(0, 2).entries()) {
    const age = (time + roundsAgo - IMPACT) / LABEL_LIFE;
    if (age < 0 || age >= 1) continue;
    for (const attack of attacks) {
      const { x, y, scale } = feet[otherSeat(attack.by)];
      const pop = 1 + 0.4 * (1 - ramp(age, 0, 0.15));
      ctx.save();
      ctx.translate(x, Math.max(2.6 * em, y - 152 * scale - age * em));
      ctx.rotate(0.12 * Math.sign(x - feet[attack.by].x));
      ctx.scale(pop, pop);
      ctx.globalAlpha = 1 - ramp(age, 0.75, 1);
      paintResult(ctx, attack, em);
      ctx.restore();
    }
  }
}
