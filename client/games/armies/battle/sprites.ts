import { boundsOf, pathData, type Curve, type Point } from './curve.ts';

const ICON_GRID = 512;
/** As in the stylesheet's `.trails`, whose dots these must cover. */
const DOTS = [2, 7];

/** A picture that is drawn once, and from then on copied. All is in the canvas's own pixels. */
export interface Sprite {
  image: HTMLCanvasElement;
  /** From the point that it is drawn at to its top left corner. */
  corner: Point;
}

function spriteOf(from: Point, to: Point, draw: (pen: CanvasRenderingContext2D) => void): Sprite {
  const corner = { x: Math.floor(from.x), y: Math.floor(from.y) };
  const image = document.createElement('canvas');
  image.width = Math.ceil(to.x) - corner.x;
  image.height = Math.ceil(to.y) - corner.y;
  const pen = image.getContext('2d');
  pen?.translate(-corner.x, -corner.y);
  if (pen) draw(pen);
  return { image, corner };
}

interface MissileLook {
  outline: string;
  /** Six hex digits after a #. */
  colour: string;
  size: number;
  glow: number;
  isMirrored: boolean;
}

export function missileSprite({ outline, colour, size, glow, isMirrored }: MissileLook): Sprite {
  const radius = size / 2 + glow;
  return spriteOf({ x: -radius, y: -radius }, { x: radius, y: radius }, (pen) => {
    const halo = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
    halo.addColorStop(0, `${colour}59`);
    halo.addColorStop(1, `${colour}00`);
    pen.fillStyle = halo;
    pen.fillRect(-radius, -radius, 2 * radius, 2 * radius);
    pen.scale(((isMirrored ? -1 : 1) * size) / ICON_GRID, size / ICON_GRID);
    pen.translate(-ICON_GRID / 2, -ICON_GRID / 2);
    pen.fillStyle = colour;
    pen.fill(new Path2D(outline));
  });
}

/** The curves and the line's width are in CSS pixels, of which each is `density` of the sprite's. */
export function trailsSprite(
  curves: Curve[],
  colour: string,
  lineWidth: number,
  density: number,
): Sprite {
  const [least, most] = boundsOf(curves);
  const padded = ({ x, y }: Point, by: number): Point => ({
    x: (x + by) * density,
    y: (y + by) * density,
  });
  return spriteOf(padded(least, -lineWidth), padded(most, lineWidth), (pen) => {
    pen.scale(density, density);
    pen.strokeStyle = colour;
    pen.lineWidth = lineWidth;
    pen.lineCap = 'round';
    pen.setLineDash(DOTS);
    for (const curve of curves) pen.stroke(new Path2D(pathData(curve)));
  });
}
