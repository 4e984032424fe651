import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { otherSeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Rules } from '../../../../shared/games/impostor/rules.ts';
import type { Setup, View } from '../../../../shared/games/impostor/view.ts';
import { BoardSvg } from '../field/BoardSvg.tsx';
import { Characters, charactersOn, KillRange } from '../field/Characters.tsx';
import { Floor } from '../field/Floor.tsx';
import { KillMark, TaskMark } from '../field/EventMarks.tsx';
import { RouteLine } from '../field/RouteLine.tsx';
import { isolated } from '../../../ui/player-name.ts';

interface FieldProps {
  seat: Seat;
  owner: string;
  rules: Rules;
  setup: Setup;
  /** The newest view, which the characters are walking towards. */
  latest: View;
  /** The view of the last cycle whose walk has ended. */
  arrived: View;
}

export function Field({ seat, owner, rules, setup, latest, arrived }: FieldProps): ReactNode {
  const { crew } = setup.teams[seat];
  const impostor = setup.teams[otherSeat(seat)].impostor;
  const impostorRoute = latest.routes[otherSeat(seat)]?.impostor;
  const board = arrived.boards[seat];
  const label = t`The crew of ${{ player: isolated(owner) }}, hunted by ${{ impostor: isolated(impostor.name) }}`;
  return (
    <BoardSvg role="img" aria-label={label}>
      <Floor stations={rules.stations} />
      {latest.routes[seat]?.crew.map((route, index) => (
        <RouteLine key={index} route={route} colour={at(crew, index).colour} />
      ))}
      {impostorRoute && <RouteLine route={impostorRoute} colour={impostor.colour} />}
      <KillRange place={latest.boards[seat].impostor} range={rules.killRange} />
      <Characters characters={charactersOn(seat, setup, latest, arrived.cycle)} />
      {board.log
        .filter(({ cycle }) => cycle === arrived.cycle)
        .map((event) => {
          const key = `${event.cycle} ${event.crewmate} ${event.kind}`;
          const place = at(board.crew, event.crewmate).at;
          return event.kind === 'kill' ? (
            <KillMark key={key} from={board.impostor} place={place} />
          ) : (
            <TaskMark
              key={key}
              place={place}
              role={at(crew, event.crewmate).role}
              points={event.points}
            />
          );
        })}
    </BoardSvg>
  );
}
