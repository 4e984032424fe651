import './feed.css';
import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { otherSeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../shared/games/impostor/view.ts';
import { Working } from '../Working.tsx';

/** A board's tasks and kills, the newest first. */
export function Feed({
  seat,
  setup: { teams },
  view,
}: {
  seat: Seat;
  setup: Setup;
  view: View;
}): ReactNode {
  const { log } = view.boards[seat];
  return (
    <ol className="impostor-feed" aria-label="Log">
      {log.length === 0 && <li className="muted">No task is done yet.</li>}
      {[...log].reverse().map((deed) => {
        const { name, role } = at(teams[seat].crew, deed.crewmate);
        return (
          <li
            key={`${deed.cycle} ${deed.crewmate} ${deed.kind}`}
            data-impostor-role={role}
            data-kind={deed.kind}
          >
            <p className="impostor-deed">
              <bdi className="clip">{name}</bdi>
              <b>{deed.kind === 'task' ? `+${deed.points}` : 'killed'}</b>
              <span className="muted">Cycle {deed.cycle}</span>
            </p>
            {deed.kind === 'task' ? (
              <Working role={role} input={deed.input} result={deed.result} />
            ) : (
              <p>
                by <bdi>{teams[otherSeat(seat)].impostor.name}</bdi> at distance {deed.distance}
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}
