import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { otherSeat, type Seat } from '../../../../shared/engine/seat.ts';
import { BOARD_SIZE, CELLS, distance, type Point } from '../../../../shared/games/impostor/grid.ts';
import type { Setup, View } from '../../../../shared/games/impostor/view.ts';
import { isolated } from '../../../ui/player-name.ts';
import { Figure, type Character } from './Figure.tsx';
import { tilesOf } from './Floor.tsx';
import { CELL, FLOOR, nameSpots, placedAt, spread } from './layout.ts';
import styles from './BoardSvg.module.css';

export interface PlacedCharacter {
  character: Character;
  place: Point;
  state?: 'dead' | 'faint';
}

/** The characters on a seat's board. A victim shows as dead once `shownCycle` reaches its death. */
export function charactersOn(
  seat: Seat,
  { teams }: Setup,
  view: View,
  shownCycle = view.cycle,
): PlacedCharacter[] {
  const { crew, impostor } = view.boards[seat];
  return [
    ...crew.map(({ at: place, diedIn }, index): PlacedCharacter => ({
      character: at(teams[seat].crew, index),
      place,
      state: diedIn !== null && diedIn <= shownCycle ? 'dead' : undefined,
    })),
    { character: teams[otherSeat(seat)].impostor, place: impostor },
  ];
}

interface CharactersProps {
  characters: PlacedCharacter[];
  hasNames?: boolean;
}

/** The characters on a board. A CSS transition moves them when their places change. */
export function Characters({ characters, hasNames = true }: CharactersProps): ReactNode {
  const spots = spread(characters.map(({ place }) => place));
  const named = characters.filter(({ state }) => hasNames && !state);
  const names = nameSpots(named.map(({ place }) => place));
  return (
    <>
      {characters.map(({ character, state }, index) => {
        const { centre, scale } = at(spots, index);
        return (
          <g
            key={index}
            className={styles.moving}
            data-state={state}
            style={placedAt(centre, scale)}
          >
            <Figure character={character} />
            {state === 'dead' && <path className={styles.cross} d="M-2-2l4 4m0-4l-4 4" />}
          </g>
        );
      })}
      {named.map((placed, index) => (
        <g
          key={characters.indexOf(placed)}
          className={styles.moving}
          style={placedAt(at(names, index))}
        >
          <text className={styles.name} data-impostor={!placed.character.role}>
            {isolated(placed.character.name)}
          </text>
        </g>
      ))}
    </>
  );
}

const MIDDLE = (BOARD_SIZE - 1) / 2;

/** The cells in which an impostor would kill, clipped to the board. */
export function KillRange({ place, range }: { place: Point; range: number }): ReactNode {
  const cells = CELLS.map(([x, y]): Point => [x - MIDDLE, y - MIDDLE]).filter(
    (cell) => distance(cell, [0, 0]) <= range,
  );
  const corner = -CELL / 2;
  return (
    <svg
      x={corner}
      y={corner}
      width={FLOOR}
      height={FLOOR}
      viewBox={`${corner} ${corner} ${FLOOR} ${FLOOR}`}
    >
      <path
        className={clsx(styles.moving, styles.killRange)}
        d={tilesOf(cells)}
        style={placedAt(place)}
      />
    </svg>
  );
}
