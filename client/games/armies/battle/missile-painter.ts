import { itemIcon } from '../art.ts';
import { pointOn, type Point } from './curve.ts';
import type { Layout } from './layout.ts';
import { missileSprite, trailsSprite, type Sprite } from './sprites.ts';
import { placeCanvas } from './canvas.ts';
import { missileProgress, trailOpacity } from './timing.ts';
import type { AttackPath } from './attack-paths.ts';

/** These three are in ems of the canvas's font size. */
const MISSILE = 1.25;
const SPLASH = MISSILE / 2;
const GLOW = 0.3;
const ORIGIN = { x: 0, y: 0 };

/** Paints one frame. `time` is a fraction of the flight time. */
export type MissilePainter = (paths: AttackPath[], time: number) => void;

/** The canvas's style gives the size of a missile and the width of a trail. */
export function missilePainter(
  canvas: HTMLCanvasElement,
  { isVertical, flightHeight }: Layout,
): MissilePainter {
  const style = getComputedStyle(canvas);
  const fontSize = parseFloat(style.fontSize);
  const lineWidth = parseFloat(style.strokeWidth);
  const reach = (MISSILE / 2 + GLOW) * fontSize;
  const placed = placeCanvas(canvas, -reach, flightHeight + reach);
  if (!placed) return () => undefined;
  const { context, top, pixelRatio, colours } = placed;
  const em = fontSize * pixelRatio;

  const trails = new WeakMap<AttackPath, Sprite>();
  const trailsOf = (path: AttackPath): Sprite => {
    const sprite =
      trails.get(path) ?? trailsSprite(path.curves, colours[path.side], lineWidth, pixelRatio);
    trails.set(path, sprite);
    return sprite;
  };
  const missiles = new Map<string, Sprite>();
  const missileOf = ({ side, item }: AttackPath, size: number): Sprite => {
    const key = `${side} ${size} ${item}`;
    const sprite =
      missiles.get(key) ??
      missileSprite({
        outline: itemIcon(item),
        colour: colours[side],
        size: size * em,
        glow: GLOW * em,
        isMirrored: side === 1 && !isVertical,
      });
    missiles.set(key, sprite);
    return sprite;
  };
  // On whole pixels, a copy needs no resampling.
  const drawSprite = ({ image, corner }: Sprite, { x, y }: Point): void =>
    context.drawImage(
      image,
      Math.round(x * pixelRatio) + corner.x,
      Math.round((y - top) * pixelRatio) + corner.y,
    );

  let isBlank = true;
  return (paths, time) => {
    // Clearing even a blank canvas makes the browser composite it again.
    if (!isBlank) context.clearRect(0, 0, canvas.width, canvas.height);
    isBlank = paths.every(({ launchOrder }) => trailOpacity(launchOrder, time) === 0);
    if (isBlank) return;
    for (const path of paths) {
      const opacity = trailOpacity(path.launchOrder, time);
      if (opacity === 0) continue;
      context.globalAlpha = opacity;
      drawSprite(trailsOf(path), ORIGIN);
    }
    context.globalAlpha = 1;
    for (const path of paths) {
      const progress = missileProgress(path.launchOrder, time);
      if (progress === null) continue;
      path.curves.forEach((curve, order) => {
        // Only the farthest hit gets a large missile. The vertical layout has no room for the
        // others.
        const isSplash = order < path.curves.length - 1;
        if (isSplash && isVertical) return;
        drawSprite(missileOf(path, isSplash ? SPLASH : MISSILE), pointOn(curve, progress));
      });
    }
  };
}
