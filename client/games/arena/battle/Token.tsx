import type { ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';

/** The sides differ in shape too: a disc and a shield. */
export const TOKEN_SHAPES = [
  'M0-19a19 19 0 100 38 19 19 0 000-38z',
  'M-15-19h30q3 0 3 3V2q0 12-18 19Q-18 14-18 2v-18q0-3 3-3z',
] as const;

/** An icon of this width, centred on the origin. */
export function CentredIcon({ outline, size }: { outline: string; size: number }): ReactNode {
  return <path d={outline} transform={`scale(${size / 512}) translate(-256 -256)`} />;
}

export function Token({ seat, figure }: { seat: Seat; figure: string }): ReactNode {
  return (
    <>
      <path d={TOKEN_SHAPES[seat]} fill="var(--side)" stroke="var(--well)" strokeWidth="2" />
      <g fill="var(--night)">
        <CentredIcon outline={figure} size={28} />
      </g>
    </>
  );
}
