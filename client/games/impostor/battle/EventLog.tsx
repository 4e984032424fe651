import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { otherSeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../shared/games/impostor/view.ts';
import { deathsOn } from '../text.ts';
import { TaskResult } from '../TaskResult.tsx';
import styles from './EventLog.module.css';

interface EventLogProps {
  seat: Seat;
  setup: Setup;
  view: View;
}

/** Every kill on a board, then its latest tasks. Only the newest shows its input and result. */
export function EventLog({ seat, setup: { teams }, view }: EventLogProps): ReactNode {
  const board = view.boards[seat];
  const { crew } = teams[seat];
  const impostor = teams[otherSeat(seat)].impostor.name;
  const tasks = board.log.filter((event) => event.kind === 'task').reverse();
  return (
    <ol className={styles.log} aria-label={t`Log`}>
      {deathsOn(board).map(({ crewmate, cycle }) => {
        const victim = at(crew, crewmate).name;
        return (
          <li key={crewmate} data-kind="kill">
            <Trans>
              <bdi>{impostor}</bdi> killed <bdi>{victim}</bdi> in cycle&nbsp;{cycle}
            </Trans>
          </li>
        );
      })}
      {board.log.length === 0 && <li className="muted">{t`Nobody has scored yet.`}</li>}
      {tasks.map(({ cycle, crewmate, points, input, result }, age) => {
        const { name, role } = at(crew, crewmate);
        return (
          <li key={`${cycle} ${crewmate}`} data-impostor-role={role}>
            <p className={styles.task}>
              <bdi className="clip">{name}</bdi>
              <b>+{points}</b>
              <span className="muted">{t`Cycle ${cycle}`}</span>
            </p>
            {age === 0 && <TaskResult role={role} input={input} result={result} />}
          </li>
        );
      })}
    </ol>
  );
}
