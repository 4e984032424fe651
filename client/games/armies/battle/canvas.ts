import { bySeat, type BySeat } from '../../../../shared/engine/seat.ts';

const MAX_PIXEL_RATIO = 3;

export interface PlacedCanvas {
  context: CanvasRenderingContext2D;
  /** From the top of the field. */
  top: number;
  /** The canvas's pixels to one of CSS. */
  pixelRatio: number;
  /** Each side's, as six hex digits after a #. */
  colours: BySeat<string>;
}

/** Lays a canvas across the field, on whole pixels so that it need not be resampled to be shown. */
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
