import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { SEATS, type BySeat } from '../../../../shared/engine/seat.ts';
import { useSize } from '../../../ui/use-size.ts';
import { Attacks } from './Attacks.tsx';
import { healthBefore, type History } from './history.ts';
import { layoutFor } from './layout.ts';
import { Units } from './Units.tsx';
import type { Round } from './round.ts';
import { FLIGHT } from './timing.ts';
import styles from './Field.module.css';

interface FieldProps {
  names: BySeat<string>;
  history: History;
  /** The round whose missiles are flying. */
  latest: Round;
  /** The round whose damage is shown. */
  landed: Round;
  isOver: boolean;
}

export function Field({ names, history, latest, landed, isOver }: FieldProps): ReactNode {
  const [ref, size] = useSize();
  const layout = useMemo(() => size && layoutFor(size), [size]);
  if (!size || !layout) return <div ref={ref} className={styles.field} />;

  const cardSize = {
    '--card-width': `${layout.card.width}px`,
    '--card-height': `${layout.card.height}px`,
  };

  return (
    <div
      ref={ref}
      className={styles.field}
      data-part="field"
      data-layout={layout.isVertical ? 'vertical' : 'horizontal'}
      data-over={isOver}
      data-too-fast={latest.isTooFast}
      style={cardSize as CSSProperties}
    >
      <div className={styles.frontLine} aria-hidden="true">
        {SEATS.map((side) => (
          <span key={side} className="clip" data-side={side}>
            {side === 0 ? '▲' : '▼'} <bdi>{names[side]}</bdi>
          </span>
        ))}
      </div>
      {!isOver && (
        <Attacks
          round={latest.isTooFast ? null : latest.tick}
          attacks={latest.attacks}
          health={healthBefore(history, latest.tick)}
          layout={layout}
          flightMs={latest.durationMs * FLIGHT}
        />
      )}
      {/* Keyed by size, so that cards jump rather than slide when the phone turns. */}
      <Units
        key={`${size.width} ${size.height}`}
        names={names}
        history={history}
        landed={landed}
        layout={layout}
        isOver={isOver}
      />
    </div>
  );
}
