import { bySeat, type BySeat } from '../../../../shared/engine/seat.ts';

const MOST_DENSITY = 3;

export interface Surface {
  pen: CanvasRenderingContext2D;
  /** From the top of the field. */
  top: number;
  /** The canvas's pixels to one of CSS. */
  density: number;
  /** Each side's, as six hex digits after a #. */
  colours: BySeat<string>;
}

/** Lays a canvas across the field, on whole pixels so that it need not be resampled to be shown. */
export function surfaceOf(canvas: HTMLCanvasElement, from: number, to: number): Surface | null {
  const density = Math.min(MOST_DENSITY, devicePixelRatio);
  const style = getComputedStyle(canvas);
  const colours = bySeat((side) => style.getPropertyValue(side === 0 ? '--amber' : '--blue'));
  const width = canvas.parentElement?.clientWidth ?? 0;
  const top = Math.round(from);
  const height = Math.round(to) - top;
  Object.assign(canvas.style, { top: `${top}px`, width: `${width}px`, height: `${height}px` });
  canvas.width = Math.round(width * density);
  canvas.height = Math.round(height * density);
  const pen = canvas.getContext('2d');
  return pen && { pen, top, density, colours };
}
