import './field.css';
import type { CSSProperties, ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { otherSeat, SEATS, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Fighter } from '../../../../shared/games/armies/battle.ts';
import { attacksIn, type View } from '../../../../shared/games/armies/view.ts';
import { useSize } from '../../../ui/use-size.ts';
import { Flights } from './Flights.tsx';
import { finalPlaceOf, healthBefore, positionOf, type History } from './history.ts';
import { layoutFor } from './layout.ts';
import { UnitCard } from './UnitCard.tsx';

interface Snapshot {
  tick: number;
  view: View;
}

interface FieldProps {
  names: BySeat<string>;
  history: History;
  /** The round whose attacks are in the air. */
  latest: Snapshot;
  /** The round whose damage shows. */
  landed: Snapshot;
  isBlur: boolean;
  isOver: boolean;
}

export function Field({ names, history, latest, landed, isBlur, isOver }: FieldProps): ReactNode {
  const [ref, size] = useSize();
  if (!size) return <div ref={ref} className="field" />;

  const layout = layoutFor(size);
  const before = healthBefore(history, landed.tick);
  const landedAttacks = isOver ? [] : attacksIn(landed.view, history.fighters);
  const damageTo = (side: Seat, fighter: Fighter): number =>
    landedAttacks
      .flatMap((attack) => (attack.side === otherSeat(side) ? attack.hits : []))
      .reduce((sum, { target, damage }) => (target === fighter ? sum + damage : sum), 0);
  const cardSize = {
    '--card-width': `${layout.card.width}px`,
    '--card-height': `${layout.card.height}px`,
  };

  return (
    <div
      ref={ref}
      className={`field ${layout.isUpright ? 'upright' : 'wide'} ${isOver ? 'over' : isBlur ? 'blur' : ''}`}
      style={cardSize as CSSProperties}
    >
      <div className="front-line" aria-hidden="true">
        {SEATS.map((side) => (
          <span key={side} className="clip" data-side={side}>
            {side === 0 ? '▲' : '▼'} <bdi>{names[side]}</bdi>
          </span>
        ))}
      </div>
      {!isOver && (
        <Flights
          round={latest.tick}
          attacks={attacksIn(latest.view, history.fighters)}
          health={healthBefore(history, latest.tick)}
          layout={layout}
          hasMissiles={!isBlur}
        />
      )}
      {/* Keyed by size, so that cards jump rather than slide when the phone turns. */}
      {SEATS.map((side) => (
        <ol
          key={`${side} ${size.width} ${size.height}`}
          data-side={side}
          aria-label={`Army of ${names[side]}`}
        >
          {history.fighters[side].map((fighter) => {
            const position = (isOver ? finalPlaceOf : positionOf)(
              landed.view.hp[side],
              fighter.index,
            );
            return (
              <UnitCard
                key={fighter.index}
                fighter={fighter}
                position={position}
                place={layout.place(side, position)}
                hp={at(landed.view.hp[side], fighter.index)}
                hpBefore={at(before[side], fighter.index)}
                damage={damageTo(side, fighter)}
                round={isBlur ? 0 : landed.tick}
              />
            );
          })}
        </ol>
      ))}
    </div>
  );
}
