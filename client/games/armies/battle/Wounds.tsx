import './wounds.css';
import {
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  type CSSProperties,
  type ReactNode,
} from 'react';
import { otherSeat, SEATS, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Attack } from '../../../../shared/games/armies/battle.ts';
import { calm } from '../../../ui/calm.ts';

const FLOATS: Keyframe[] = [
  { opacity: 0.4, transform: 'translateY(0.7em)' },
  { opacity: 1, transform: 'none', offset: 0.2 },
  { opacity: 1, transform: 'none', offset: 0.7 },
  { opacity: 0.2, transform: 'translateY(-0.35em)' },
].map((keyframe) => ({ ...keyframe, easing: 'ease-out' }));

const damageTo = (side: Seat, index: number, attacks: Attack[]): number =>
  attacks
    .flatMap((attack) => (attack.side === otherSeat(side) ? attack.hits : []))
    .reduce((sum, { target, damage }) => (target.index === index ? sum + damage : sum), 0);

interface WoundsProps {
  attacks: Attack[];
  /** Those of the cards, which the numbers follow. */
  placings: BySeat<CSSProperties[]>;
  /** Each new round floats the numbers afresh, and null holds them still. */
  round: number | null;
  beatMs: number;
}

/** The damage that each unit has just taken. The numbers float as one layer. */
export function Wounds({ attacks, placings, round, beatMs }: WoundsProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const float = useEffectEvent(() => ref.current?.animate(FLOATS, beatMs));
  useLayoutEffect(() => {
    const animation = round === null || calm.matches ? undefined : float();
    return () => animation?.cancel();
  }, [round]);

  const numbers = useMemo(
    () =>
      SEATS.map((side) =>
        placings[side].map((placing, index) => {
          const damage = damageTo(side, index, attacks);
          return (
            damage > 0 && (
              <div key={index} className="wound" data-side={side} style={placing}>
                <span className="damage">−{damage}</span>
              </div>
            )
          );
        }),
      ),
    [attacks, placings],
  );
  return (
    <div ref={ref} className="wounds" aria-hidden="true">
      {numbers}
    </div>
  );
}
