import { boundsOf, pathData, type Curve, type Point } from './curve.ts';

const ICON_GRID = 512;
/** Must match the `stroke-dasharray` in Attacks.module.css, since these dots cover those. */
const DOTS = [2, 7];

/** An image that is drawn once and then copied in each frame. Units are canvas pixels. */
export interface Sprite {
  image: HTMLCanvasElement;
  /** The offset of its top left corner from the point that it is drawn at. */
  corner: Point;
}

function spriteOf(
  from: Point,
  to: Point,
  draw: (context: CanvasRenderingContext2D) => void,
): Sprite {
  const corner = { x: Math.floor(from.x), y: Math.floor(from.y) };
  const image = document.createElement('canvas');
  image.width = Math.ceil(to.x) - corner.x;
  image.height = Math.ceil(to.y) - corner.y;
  const context = image.getContext('2d');
  context?.translate(-corner.x, -corner.y);
  if (context) draw(context);
  return { image, corner };
}

interface MissileStyle {
  outline: string;
  /** In #rrggbb form. */
  colour: string;
  size: number;
  glow: number;
  isMirrored: boolean;
}

export function missileSprite({ outline, colour, size, glow, isMirrored }: MissileStyle): Sprite {
  const radius = size / 2 + glow;
  return spriteOf({ x: -radius, y: -radius }, { x: radius, y: radius }, (context) => {
    const halo = context.createRadialGradient(0, 0, 0, 0, 0, radius);
    halo.addColorStop(0, `${colour}59`);
    halo.addColorStop(1, `${colour}00`);
    context.fillStyle = halo;
    context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
    context.scale(((isMirrored ? -1 : 1) * size) / ICON_GRID, size / ICON_GRID);
    context.translate(-ICON_GRID / 2, -ICON_GRID / 2);
    context.fillStyle = colour;
    context.fill(new Path2D(outline));
  });
}

/** `curves` and `lineWidth` are in CSS pixels. */
export function trailsSprite(
  curves: Curve[],
  colour: string,
  lineWidth: number,
  pixelRatio: number,
): Sprite {
  const [least, most] = boundsOf(curves);
  const padded = ({ x, y }: Point, by: number): Point => ({
    x: (x + by) * pixelRatio,
    y: (y + by) * pixelRatio,
  });
  return spriteOf(padded(least, -lineWidth), padded(most, lineWidth), (context) => {
    context.scale(pixelRatio, pixelRatio);
    context.strokeStyle = colour;
    context.lineWidth = lineWidth;
    context.lineCap = 'round';
    context.setLineDash(DOTS);
    for (const curve of curves) context.stroke(new Path2D(pathData(curve)));
  });
}
