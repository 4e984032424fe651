import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Layout } from './layout.ts';
import { placeCanvas } from './canvas.ts';
import { easeOut } from './timing.ts';
import styles from './Units.module.css';

/** What a unit has lost in a round. The levels are shares of a full bar. */
export interface HealthLoss {
  side: Seat;
  position: number;
  from: number;
  to: number;
}

export type HealthLossPainter = (losses: HealthLoss[], share: number) => void;

/** Where a card has its bar. Unlike a client rect, offsets take no notice of a slide or a fade. */
function barWithin(card: Element | null | undefined): DOMRect {
  const bar = card?.querySelector<HTMLElement>(`.${styles.bar}`);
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
export function healthLossPainter(canvas: HTMLCanvasElement, layout: Layout): HealthLossPainter {
  const bar = barWithin(canvas.parentElement?.querySelector(`.${styles.card}`));
  // Side by side, all the bars lie in one thin strip.
  const strip = layout.place(0, 0).y + bar.y;
  const placed = layout.isVertical
    ? placeCanvas(canvas, 0, layout.flightHeight)
    : placeCanvas(canvas, strip, strip + bar.height);
  if (!placed) return () => undefined;
  const { context, top, pixelRatio, colours } = placed;
  context.scale(pixelRatio, pixelRatio);

  return (losses, share) => {
    context.clearRect(0, 0, canvas.width / pixelRatio, canvas.height / pixelRatio);
    if (share === 1) return;
    for (const { side, position, from, to } of losses) {
      const card = layout.place(side, position);
      const [x, y] = [card.x + bar.x, card.y + bar.y - top];
      context.save();
      context.beginPath();
      context.roundRect(x, y, bar.width, bar.height, bar.height / 2);
      context.clip();
      context.fillStyle = colours[side];
      context.fillRect(x, y, bar.width * (from + (to - from) * easeOut(share)), bar.height);
      context.restore();
    }
  };
}
