import { memo, type ReactNode } from 'react';
import { SEATS } from '../../../../../shared/engine/seat.ts';
import { fill, oval, place, repeat, sparkle } from '../../../../art/drawing.ts';
import { SvgDrawing } from '../../../../art/Picture.tsx';
import { distantCastle, mountain, pine, tent } from '../../../../art/scenery.ts';
import { SKY } from '../Backdrop.tsx';

/** Each side's half of the skyline, from the middle outwards. */
const skyline = SEATS.map((side) =>
  place(
    { isMirrored: side === 0 },
    place({ x: 110, y: 176, scale: 0.4 }, mountain('#3a2c62', '#54356f')),
    place({ x: 390, y: 176, scale: 0.65 }, mountain('#3a2c62', '#54356f')),
    place({ x: 265, y: 172, scale: 0.24 }, distantCastle('#2a2455', side)),
    repeat(60, (n) =>
      place({ x: 20 + n * 9, y: 180, scale: 0.11 + ((n * 7) % 5) / 60 }, pine('#222a4c')),
    ),
  ),
);

/** Wide enough for a projector. A phone shows only the middle. */
const DUSK = [
  fill('M-540 0H540V200H-540Z', '#161b3a'),
  SKY.map((colour, n) => fill(oval(0, 180, 900 - n * 125, 165 - n * 21), colour)),
  repeat(44, (n) =>
    sparkle(((n * 197) % 1080) - 540, 8 + ((n * 37) % 115), 1 + (n % 3) / 2, '#fff3d699'),
  ),
  fill(oval(0, 178, 24), '#ffe3a3'),
  skyline,
  fill('M-540 180Q0 170 540 180V200H-540Z', '#2f4f56'),
  SEATS.map((side) =>
    [215, 320].map((x) => place({ x: side ? x : -x, y: 188, scale: 0.17 }, tent(side))),
  ),
];

/** The evening sky over both camps, down to the edge of the grass. */
export const Horizon = memo(function Horizon({ className }: { className?: string }): ReactNode {
  return (
    <div className={className}>
      <svg viewBox="-540 0 1080 199" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <SvgDrawing drawing={DUSK} />
      </svg>
    </div>
  );
});
