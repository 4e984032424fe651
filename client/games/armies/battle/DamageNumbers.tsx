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
import { reducedMotion } from '../../../ui/reduced-motion.ts';
import { TRANSITION } from './timing.ts';
import styles from './Units.module.css';

const RISE_KEYFRAMES: Keyframe[] = [
  { opacity: 0.3, transform: 'translateY(0.7em)', easing: 'ease-out' },
  { opacity: 1, transform: 'none' },
];

const damageTo = (side: Seat, index: number, attacks: Attack[]): number =>
  attacks
    .flatMap((attack) => (attack.side === otherSeat(side) ? attack.hits : []))
    .reduce((sum, { target, damage }) => (target.index === index ? sum + damage : sum), 0);

interface DamageNumbersProps {
  attacks: Attack[];
  /** The cards' positions, so that each number follows its card. */
  placements: BySeat<CSSProperties[]>;
  /** Each new round restarts the animation. Null turns it off. */
  round: number | null;
  durationMs: number;
}

/** The damage that each unit has just taken. All the numbers are animated as one layer. */
export function DamageNumbers({
  attacks,
  placements,
  round,
  durationMs,
}: DamageNumbersProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const rise = useEffectEvent(() => ref.current?.animate(RISE_KEYFRAMES, durationMs * TRANSITION));
  useLayoutEffect(() => {
    const animation = round === null || reducedMotion.matches ? undefined : rise();
    return () => animation?.cancel();
  }, [round]);

  const numbers = useMemo(
    () =>
      SEATS.map((side) =>
        placements[side].map((placement, index) => {
          const damage = damageTo(side, index, attacks);
          return (
            damage > 0 && (
              <div key={index} className={styles.damageSlot} data-side={side} style={placement}>
                <span className={styles.damage} data-part="damage">
                  −{damage}
                </span>
              </div>
            )
          );
        }),
      ),
    [attacks, placements],
  );
  return (
    <div ref={ref} className={styles.damageLayer} aria-hidden="true">
      {numbers}
    </div>
  );
}
