import { memo, type CSSProperties, type ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { otherSeat, SEATS, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Fighter } from '../../../../shared/games/armies/battle.ts';
import { finalPlaceOf, healthBefore, positionOf, type History } from './history.ts';
import type { Layout } from './layout.ts';
import type { Round } from './round.ts';
import { CLOSING_UP_AT, SETTLING } from './timing.ts';
import { UnitCard } from './UnitCard.tsx';
import { Wounds } from './Wounds.tsx';

interface RanksProps {
  names: BySeat<string>;
  history: History;
  landed: Round;
  layout: Layout;
  isOver: boolean;
}

/** Both armies, as the round that has landed leaves them. */
export const Ranks = memo(function Ranks({
  names,
  history,
  landed,
  layout,
  isOver,
}: RanksProps): ReactNode {
  const { tick, hp, attacks, beatMs, isBlur } = landed;
  const before = healthBefore(history, tick);
  const positionIn = (side: Seat, index: number): number =>
    (isOver ? finalPlaceOf : positionOf)(hp[side], index);
  const placingOf = (side: Seat, index: number): CSSProperties => {
    const { x, y } = layout.place(side, positionIn(side, index));
    return {
      translate: `${x}px ${y}px`,
      transitionDuration: `${beatMs * SETTLING}ms`,
      transitionDelay: `${beatMs * CLOSING_UP_AT}ms`,
    };
  };
  const damageTo = (side: Seat, fighter: Fighter): number =>
    attacks
      .flatMap((attack) => (attack.side === otherSeat(side) ? attack.hits : []))
      .reduce((sum, { target, damage }) => (target === fighter ? sum + damage : sum), 0);
  const wounds = SEATS.flatMap((side) =>
    history.fighters[side].map((fighter) => ({
      side,
      index: fighter.index,
      damage: damageTo(side, fighter),
      placing: placingOf(side, fighter.index),
    })),
  ).filter(({ damage }) => damage > 0);

  return (
    <>
      {SEATS.map((side) => (
        <ol key={side} data-side={side} aria-label={`Army of ${names[side]}`}>
          {history.fighters[side].map((fighter) => (
            <UnitCard
              key={fighter.index}
              fighter={fighter}
              position={positionIn(side, fighter.index)}
              placing={placingOf(side, fighter.index)}
              hp={at(hp[side], fighter.index)}
              hpBefore={at(before[side], fighter.index)}
              settleMs={beatMs * SETTLING}
            />
          ))}
        </ol>
      ))}
      {!isOver && tick > 0 && (
        <Wounds wounds={wounds} round={isBlur ? null : tick} beatMs={beatMs} />
      )}
    </>
  );
});
