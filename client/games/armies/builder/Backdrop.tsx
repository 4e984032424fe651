import { memo, type ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import { fill, oval, place, repeat, sparkle, type Drawing } from '../../../art/drawing.ts';
import { SvgDrawing } from '../../../art/Picture.tsx';
import { distantCastle, mountain, pine, tent, tuft } from '../../../art/scenery.ts';
import styles from './Backdrop.module.css';

/** From the top of the sky down to the glow on the horizon. */
export const SKY = ['#1d1c48', '#2c2358', '#432b68', '#653373', '#934174', '#c85a6c', '#ee8a66'];

/** 360 units wide and 210 tall, with the enemy to the right. */
const drawCamp = (side: Seat): Drawing => [
  SKY.map((colour, n) => fill(oval(230, 100, 520 - n * 70, 140 - n * 18), colour)),
  repeat(12, (n) =>
    sparkle(170 + ((n * 67) % 190), 6 + ((n * 23) % 50), 1 + (n % 3) / 2, '#fff3d699'),
  ),
  place({ x: 110, y: 96, scale: 0.42 }, mountain('#3a2c62', '#54356f')),
  place({ x: 335, y: 96, scale: 0.5, isMirrored: true }, mountain('#3a2c62', '#54356f')),
  place({ x: 20, y: 92, scale: 0.19 }, distantCastle('#2a2455', side)),
  repeat(41, (n) => place({ x: n * 9, y: 99, scale: 0.13 + ((n * 7) % 5) / 60 }, pine('#222a4c'))),
  fill('M0 98Q180 90 360 97V210H0Z', '#2f4f56'),
  [72, 146].map((x) => place({ x, y: 105, scale: 0.18 }, tent(side))),
  fill('M0 112Q120 100 360 113V210H0Z', '#3b6159'),
  fill('M0 124Q180 112 360 122V158Q180 168 0 156Z', '#6b6b58'),
  fill('M0 182Q200 172 360 184V210H0Z', '#315452'),
  repeat(6, (n) => place({ x: n * 72, y: 121 + (n % 2) * 41, scale: 0.3 }, tuft('#5b8a66'))),
];

/** A camp at dusk that fills its parent, which must be positioned. */
export const Backdrop = memo(function Backdrop({ side }: { side: Seat }): ReactNode {
  const isMirrored = side === 1;
  return (
    <svg
      className={styles.backdrop}
      viewBox="0 0 360 210"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <SvgDrawing drawing={place({ x: isMirrored ? 360 : 0, isMirrored }, drawCamp(side))} />
    </svg>
  );
});
