import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { otherSeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Rules } from '../../../../shared/games/impostor/rules.ts';
import type { Setup, View } from '../../../../shared/games/impostor/view.ts';
import { actorsOn } from '../field/actors.ts';
import { Cast, KillRange } from '../field/Cast.tsx';
import { Floor } from '../field/Floor.tsx';
import { VIEW_BOX } from '../field/layout.ts';
import { KillMark, TaskMark } from '../field/Marks.tsx';
import { Trail } from '../field/Trail.tsx';
import { isolated } from '../../../ui/player-name.ts';

interface FieldProps {
  seat: Seat;
  owner: string;
  rules: Rules;
  setup: Setup;
  /** Where the figures are heading. */
  latest: View;
  /** The last cycle that they have finished. */
  arrived: View;
}

export function Field({ seat, owner, rules, setup, latest, arrived }: FieldProps): ReactNode {
  const { crew } = setup.teams[seat];
  const hunter = setup.teams[otherSeat(seat)].impostor;
  const huntersRoute = latest.routes[otherSeat(seat)]?.impostor;
  const board = arrived.boards[seat];
  const label = `The crew of ${isolated(owner)}, hunted by ${isolated(hunter.name)}`;
  return (
    <svg className="impostor-field" viewBox={VIEW_BOX} role="img" aria-label={label}>
      <Floor stations={rules.stations} />
      {latest.routes[seat]?.crew.map((route, index) => (
        <Trail key={index} route={route} colour={at(crew, index).colour} />
      ))}
      {huntersRoute && <Trail route={huntersRoute} colour={hunter.colour} />}
      <KillRange place={latest.boards[seat].impostor} range={rules.killRange} />
      <Cast actors={actorsOn(seat, setup, latest, arrived.cycle)} />
      {board.log
        .filter(({ cycle }) => cycle === arrived.cycle)
        .map((deed) => {
          const key = `${deed.cycle} ${deed.crewmate} ${deed.kind}`;
          const place = at(board.crew, deed.crewmate).at;
          return deed.kind === 'kill' ? (
            <KillMark key={key} from={board.impostor} place={place} />
          ) : (
            <TaskMark
              key={key}
              place={place}
              role={at(crew, deed.crewmate).role}
              points={deed.points}
            />
          );
        })}
    </svg>
  );
}
