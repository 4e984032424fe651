import { memo, useMemo, type ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { bySeat, SEATS, type BySeat } from '../../../../shared/engine/seat.ts';
import { FULL_HP } from '../../../../shared/games/armies/rules.ts';
import { useStable } from '../../../ui/use-stable.ts';
import { HealthLossCanvas } from './HealthLossCanvas.tsx';
import { fallenIn, finalPlaceOf, healthBefore, positionOf, type History } from './history.ts';
import type { Layout } from './layout.ts';
import type { Round } from './round.ts';
import { MOVE_UP_AT, TRANSITION } from './timing.ts';
import { UnitCard } from './UnitCard.tsx';
import { DamageNumbers } from './DamageNumbers.tsx';

interface UnitsProps {
  names: BySeat<string>;
  history: History;
  landed: Round;
  layout: Layout;
  isOver: boolean;
}

/** Both armies' cards, after the damage of the `landed` round. */
export const Units = memo(function Units({
  names,
  history,
  landed,
  layout,
  isOver,
}: UnitsProps): ReactNode {
  const { tick, hp, attacks, durationMs, isTooFast } = landed;
  const before = healthBefore(history, tick);
  const positions = useStable(
    bySeat((side) =>
      hp[side].map((_, index) => (isOver ? finalPlaceOf : positionOf)(hp[side], index)),
    ),
  );
  // Cards move only after a death. In other rounds a new duration would restyle them for nothing.
  const moveMs = isOver || fallenIn(history, tick).length > 0 ? durationMs : 0;
  const placements = useMemo(
    () =>
      bySeat((side) =>
        positions[side].map((position) => {
          const { x, y } = layout.place(side, position);
          return {
            translate: `${x}px ${y}px`,
            transitionDuration: `${moveMs * TRANSITION}ms`,
            transitionDelay: `${moveMs * MOVE_UP_AT}ms`,
          };
        }),
      ),
    [positions, layout, moveMs],
  );
  const losses = SEATS.flatMap((side) =>
    hp[side].map((left, index) => ({
      side,
      position: positionOf(before[side], index),
      from: at(before[side], index) / FULL_HP,
      to: left / FULL_HP,
    })),
  ).filter(({ from, to }) => from > to && to > 0);
  const animatedRound = isTooFast || isOver ? null : tick;

  return (
    <>
      {SEATS.map((side) => (
        <ol key={side} data-side={side} aria-label={`Army of ${names[side]}`}>
          {history.fighters[side].map((fighter, index) => (
            <UnitCard
              key={index}
              fighter={fighter}
              position={at(positions[side], index)}
              placement={at(placements[side], index)}
              hp={at(hp[side], index)}
              hpBefore={at(before[side], index)}
            />
          ))}
        </ol>
      ))}
      <HealthLossCanvas
        losses={losses}
        round={animatedRound}
        durationMs={durationMs * MOVE_UP_AT}
        layout={layout}
      />
      {!isOver && (
        <DamageNumbers
          attacks={attacks}
          placements={placements}
          round={animatedRound}
          durationMs={durationMs}
        />
      )}
    </>
  );
});
