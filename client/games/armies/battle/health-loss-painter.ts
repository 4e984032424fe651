import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Layout } from './layout.ts';
import { placeCanvas } from './canvas.ts';
import { easeOut } from './timing.ts';
import styles from './Units.module.css';

/** A unit's health before and after a round, as fractions of a full bar. */
export interface HealthLoss {
  side: Seat;
  position: number;
  from: number;
  to: number;
}

export type HealthLossPainter = (losses: HealthLoss[], progress: number) => void;

/** The bar's box within its card. Unlike a client rect, offsets ignore running transforms. */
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

/** Positions the canvas over the health bars of its sibling cards. */
export function healthLossPainter(canvas: HTMLCanvasElement, layout: Layout): HealthLossPainter {
  const bar = barWithin(canvas.parentElement?.querySelector(`.${styles.card}`));
  // In the horizontal layout, the canvas only needs to cover one thin strip.
  const strip = layout.place(0, 0).y + bar.y;
  const placed = layout.isVertical
    ? placeCanvas(canvas, 0, layout.flightHeight)
    : placeCanvas(canvas, strip, strip + bar.height);
  if (!placed) return () => undefined;
  const { context, top, pixelRatio, colours } = placed;
  context.scale(pixelRatio, pixelRatio);

  return (losses, progress) => {
    context.clearRect(0, 0, canvas.width / pixelRatio, canvas.height / pixelRatio);
    if (progress === 1) return;
    for (const { side, position, from, to } of losses) {
      const card = layout.place(side, position);
      const [x, y] = [card.x + bar.x, card.y + bar.y - top];
      context.save();
      context.beginPath();
      context.roundRect(x, y, bar.width, bar.height, bar.height / 2);
      context.clip();
      context.fillStyle = colours[side];
      context.fillRect(x, y, bar.width * (from + (to - from) * easeOut(progress)), bar.height);
      context.restore();
    }
  };
}
