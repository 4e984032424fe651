import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Layout } from './layout.ts';
import { surfaceOf } from './surface.ts';
import { easeOut } from './timing.ts';

/** What a unit has lost in a round. The levels are shares of a full bar. */
export interface Drain {
  side: Seat;
  position: number;
  from: number;
  to: number;
}

export type DrainPainter = (drains: Drain[], share: number) => void;

/** Where a card has its bar. Unlike a client rect, offsets take no notice of a slide or a fade. */
function barWithin(card: Element | null | undefined): DOMRect {
  const bar = card?.querySelector<HTMLElement>('.bar');
  if (!card || !bar) return new DOMRect();
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = bar;
  return new DOMRect(
    card.clientLeft + offsetLeft,
    card.clientTop + offsetTop,
    offsetWidth,
    offsetHeight,
  );
}

/** Lays the canvas over the bars of the cards beside it. */
export function drainPainter(canvas: HTMLCanvasElement, layout: Layout): DrainPainter {
  const bar = barWithin(canvas.parentElement?.querySelector('.unit-card'));
  // Side by side, all the bars lie in one thin strip.
  const strip = layout.place(0, 0).y + bar.y;
  const surface = layout.isUpright
    ? surfaceOf(canvas, 0, layout.skyHeight)
    : surfaceOf(canvas, strip, strip + bar.height);
  if (!surface) return () => undefined;
  const { pen, top, density, colours } = surface;
  pen.scale(density, density);

  return (drains, share) => {
    pen.clearRect(0, 0, canvas.width / density, canvas.height / density);
    if (share === 1) return;
    for (const { side, position, from, to } of drains) {
      const card = layout.place(side, position);
      const [x, y] = [card.x + bar.x, card.y + bar.y - top];
      pen.save();
      pen.beginPath();
      pen.roundRect(x, y, bar.width, bar.height, bar.height / 2);
      pen.clip();
      pen.fillStyle = colours[side];
      pen.fillRect(x, y, bar.width * (from + (to - from) * easeOut(share)), bar.height);
      pen.restore();
    }
  };
}
