import { bySeat, type BySeat } from '../../../../shared/engine/seat.ts';

const MAX_PIXEL_RATIO = 3;

export interface PlacedCanvas {
  context: CanvasRenderingContext2D;
  /** The offset from the top of the field, in CSS pixels. */
  top: number;
  /** Canvas pixels per CSS pixel. */
  pixelRatio: number;
  /** Each side's colour, in #rrggbb form. */
  colours: BySeat<string>;
}

/** Stretches a canvas across the field between two heights, on whole pixels to avoid resampling. */
export function placeCanvas(
  canvas: HTMLCanvasElement,
  from: number,
  to: number,
): PlacedCanvas | null {
  const pixelRatio = Math.min(MAX_PIXEL_RATIO, devicePixelRatio);
  const style = getComputedStyle(canvas);
  const colours = bySeat((side) => style.getPropertyValue(side === 0 ? '--amber' : '--blue'));
  const width = canvas.parentElement?.clientWidth ?? 0;
  const top = Math.round(from);
  const height = Math.round(to) - top;
  Object.assign(canvas.style, { top: `${top}px`, width: `${width}px`, height: `${height}px` });
  canvas.width = Math.round(width * pixelRatio);
  canvas.height = Math.round(height * pixelRatio);
  const context = canvas.getContext('2d');
  return context && { context, top, pixelRatio, colours };
}
