import { itemIcon } from '../art.ts';
import { pointOn, type Point } from './curve.ts';
import type { Layout } from './layout.ts';
import { missileSprite, trailsSprite, type Sprite } from './sprites.ts';
import { surfaceOf } from './surface.ts';
import { missileProgress, trailLight } from './timing.ts';
import type { Volley } from './volleys.ts';

/** These three are in ems of the canvas's font size. */
const MISSILE = 1.25;
const SPLASH = MISSILE / 2;
const GLOW = 0.3;
const ORIGIN = { x: 0, y: 0 };

/** Paints the sky as it is at `time`, a share of the flight. */
export type SkyPainter = (volleys: Volley[], time: number) => void;

/** The canvas's style gives the size of a missile and the width of a trail. */
export function skyPainter(
  canvas: HTMLCanvasElement,
  { isUpright, skyHeight }: Layout,
): SkyPainter {
  const style = getComputedStyle(canvas);
  const fontSize = parseFloat(style.fontSize);
  const lineWidth = parseFloat(style.strokeWidth);
  const reach = (MISSILE / 2 + GLOW) * fontSize;
  const surface = surfaceOf(canvas, -reach, skyHeight + reach);
  if (!surface) return () => undefined;
  const { pen, top, density, colours } = surface;
  const em = fontSize * density;

  const trails = new WeakMap<Volley, Sprite>();
  const trailsOf = (volley: Volley): Sprite => {
    const sprite =
      trails.get(volley) ?? trailsSprite(volley.curves, colours[volley.side], lineWidth, density);
    trails.set(volley, sprite);
    return sprite;
  };
  const missiles = new Map<string, Sprite>();
  const missileOf = ({ side, item }: Volley, size: number): Sprite => {
    const key = `${side} ${size} ${item}`;
    const sprite =
      missiles.get(key) ??
      missileSprite({
        outline: itemIcon(item),
        colour: colours[side],
        size: size * em,
        glow: GLOW * em,
        isMirrored: side === 1 && !isUpright,
      });
    missiles.set(key, sprite);
    return sprite;
  };
  // On whole pixels, a copy needs no resampling.
  const stamp = ({ image, corner }: Sprite, { x, y }: Point): void =>
    pen.drawImage(
      image,
      Math.round(x * density) + corner.x,
      Math.round((y - top) * density) + corner.y,
    );

  let isBlank = true;
  return (volleys, time) => {
    // Even to clear a blank canvas would have it sent to the screen again.
    if (!isBlank) pen.clearRect(0, 0, canvas.width, canvas.height);
    isBlank = volleys.every(({ turn }) => trailLight(turn, time) === 0);
    if (isBlank) return;
    for (const volley of volleys) {
      const light = trailLight(volley.turn, time);
      if (light === 0) continue;
      pen.globalAlpha = light;
      stamp(trailsOf(volley), ORIGIN);
    }
    pen.globalAlpha = 1;
    for (const volley of volleys) {
      const progress = missileProgress(volley.turn, time);
      if (progress === null) continue;
      volley.curves.forEach((curve, order) => {
        // Only the farthest hit is drawn large, and a phone's margins have room for no other.
        const isSplash = order < volley.curves.length - 1;
        if (isSplash && isUpright) return;
        stamp(missileOf(volley, isSplash ? SPLASH : MISSILE), pointOn(curve, progress));
      });
    }
  };
}
