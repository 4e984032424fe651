import { t } from '@lingui/core/macro';
import { useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { pointText, type Point } from '../../../../shared/games/impostor/grid.ts';
import { BoardSvg } from '../field/BoardSvg.tsx';
import { tilesOf } from '../field/Floor.tsx';
import { coordinateAt } from '../field/layout.ts';
import { snap } from './route-editing.ts';
import styles from './CellPicker.module.css';

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface CellPickerProps {
  /** Where the keyboard cursor is until the player moves it. */
  defaultCursor: Point;
  /** Cells that a nearby touch snaps to. */
  snapTargets: Point[];
  describeCell: (cell: Point) => string;
  onPick: (cell: Point) => void;
  onErase: () => void;
  children: ReactNode;
}

/** The whole board is one control, since on a phone its cells are smaller than a finger. */
export function CellPicker({
  defaultCursor,
  snapTargets,
  describeCell,
  onPick,
  onErase,
  children,
}: CellPickerProps): ReactNode {
  const [moved, setMoved] = useState<Point | null>(null);
  const cursor = moved ?? defaultCursor;

  const pick = (cell: Point): void => {
    setMoved(null);
    onPick(cell);
  };
  const tap = ({ currentTarget, clientX, clientY, nativeEvent }: MouseEvent): void => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const spot: Point = [
      coordinateAt((clientX - left) / width),
      coordinateAt((clientY - top) / height),
    ];
    const isPrecise = nativeEvent instanceof PointerEvent && nativeEvent.pointerType === 'mouse';
    pick(snap(spot, isPrecise ? [] : snapTargets));
  };
  const press = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) setMoved(snap([cursor[0] + arrow[0], cursor[1] + arrow[1]]));
    else if (event.key === 'Enter' || event.key === ' ') pick(cursor);
    else if (event.key === 'Backspace' || event.key === 'Delete') onErase();
    else return;
    event.preventDefault();
  };

  return (
    <div
      className={styles.picker}
      role="application"
      aria-label={t`Board. Arrow keys choose a cell, Enter adds it to the route, and Backspace removes the last stop.`}
      tabIndex={0}
      onClick={tap}
      onKeyDown={press}
      onBlur={() => setMoved(null)}
    >
      <BoardSvg aria-hidden="true">
        {children}
        <path className={styles.cursor} d={tilesOf([cursor])} />
      </BoardSvg>
      <p className="unseen" aria-live="polite">
        {moved && `${pointText(moved)} ${describeCell(moved)}`}
      </p>
    </div>
  );
}
