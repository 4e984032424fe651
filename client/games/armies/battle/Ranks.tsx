import { memo, useMemo, type ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { bySeat, SEATS, type BySeat } from '../../../../shared/engine/seat.ts';
import { FULL_HP } from '../../../../shared/games/armies/rules.ts';
import { useStable } from '../../../ui/use-stable.ts';
import { Drains } from './Drains.tsx';
import { fallenIn, finalPlaceOf, healthBefore, positionOf, type History } from './history.ts';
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
  const positions = useStable(
    bySeat((side) =>
      hp[side].map((_, index) => (isOver ? finalPlaceOf : positionOf)(hp[side], index)),
    ),
  );
  // Cards move only when someone falls, and a new pace in other rounds would restyle them all.
  const paceMs = isOver || fallenIn(history, tick).length > 0 ? beatMs : 0;
  const placings = useMemo(
    () =>
      bySeat((side) =>
        positions[side].map((position) => {
          const { x, y } = layout.place(side, position);
          return {
            translate: `${x}px ${y}px`,
            transitionDuration: `${paceMs * SETTLING}ms`,
            transitionDelay: `${paceMs * CLOSING_UP_AT}ms`,
          };
        }),
      ),
    [positions, layout, paceMs],
  );
  const drains = SEATS.flatMap((side) =>
    hp[side].map((left, index) => ({
      side,
      position: positionOf(before[side], index),
      from: at(before[side], index) / FULL_HP,
      to: left / FULL_HP,
    })),
  ).filter(({ from, to }) => from > to && to > 0);
  const movingRound = isBlur || isOver ? null : tick;

  return (
    <>
      {SEATS.map((side) => (
        <ol key={side} data-side={side} aria-label={`Army of ${names[side]}`}>
          {history.fighters[side].map((fighter, index) => (
            <UnitCard
              key={index}
              fighter={fighter}
              position={at(positions[side], index)}
              placing={at(placings[side], index)}
              hp={at(hp[side], index)}
              hpBefore={at(before[side], index)}
            />
          ))}
        </ol>
      ))}
      <Drains
        drains={drains}
        round={movingRound}
        durationMs={beatMs * CLOSING_UP_AT}
        layout={layout}
      />
      {!isOver && (
        <Wounds attacks={attacks} placings={placings} round={movingRound} beatMs={beatMs} />
      )}
    </>
  );
});
