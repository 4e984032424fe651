import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { SEATS, type BySeat } from '../../../../shared/engine/seat.ts';
import { fallenIn, type History } from './history.ts';

interface CommentaryProps {
  names: BySeat<string>;
  history: History;
  round: number;
}

/** Speech is slower than rounds, so announce only the start, every 5th or 50th, and deaths. */
const isAnnounced = (history: History, round: number): boolean =>
  round <= 1 || round % (round <= 30 ? 5 : 50) === 0 || fallenIn(history, round).length > 0;

export function Commentary({ names, history, round }: CommentaryProps): ReactNode {
  let announced = round;
  while (!isAnnounced(history, announced)) announced -= 1;
  const deaths = fallenIn(history, announced).map(({ name }) => `${name} falls. `);
  const health = SEATS.map((side) => `${names[side]} ${at(history.totals, announced)[side]} HP`);
  return (
    <p className="unseen" role="status">
      {`${announced === 0 ? 'The battle begins' : `Round ${announced}`}. ${deaths.join('')}${health.join(', ')}.`}
    </p>
  );
}
