import './wounds.css';
import { useEffectEvent, useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import { move } from '../../../ui/motion.ts';
import { woundPose } from './timing.ts';

export interface Wound {
  side: Seat;
  index: number;
  damage: number;
  /** That of the unit's card, which the number follows. */
  placing: CSSProperties;
}

interface WoundsProps {
  wounds: Wound[];
  /** Each new round floats the numbers afresh, and null holds them still. */
  round: number | null;
  beatMs: number;
}

/** The damage that each unit has just taken. The numbers float as one layer. */
export function Wounds({ wounds, round, beatMs }: WoundsProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const float = useEffectEvent(() =>
    move(round === null ? 0 : beatMs, (share) => {
      // If no round follows, they come back to be read.
      const { opacity, drop } = share < 1 ? woundPose(share) : { opacity: 1, drop: 0 };
      ref.current?.style.setProperty('opacity', `${opacity}`);
      ref.current?.style.setProperty('transform', `translateY(${drop}em)`);
    }),
  );
  useLayoutEffect(() => float(), [round]);

  return (
    <div ref={ref} className="wounds" aria-hidden="true">
      {wounds.map(({ side, index, damage, placing }) => (
        <div key={`${side} ${index}`} className="wound" data-side={side} style={placing}>
          <span className="damage">−{damage}</span>
        </div>
      ))}
    </div>
  );
}
