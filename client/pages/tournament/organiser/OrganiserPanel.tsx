import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { tournamentPath } from '../../../net/address.ts';
import { request } from '../../../net/request.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { useAction, type Task } from '../../../ui/use-action.ts';
import { ShareLink } from '../../ShareLink.tsx';
import type { TournamentProps } from '../TournamentLoader.tsx';
import { takesEntries } from '../progress.ts';
import { FinishedControls } from './FinishedControls.tsx';
import { MoreButton } from './MoreButton.tsx';
import { SetupControls } from './SetupControls.tsx';
import { ShowControls } from './ShowControls.tsx';
import { WaitingFor } from './WaitingFor.tsx';
import styles from './OrganiserPanel.module.css';

const ADDED_SECONDS = 60;

function RunningControls({ tournament }: { tournament: Tournament }): ReactNode {
  const action = useAction();
  const about = { tournamentId: tournament.id };
  const isPaused = tournament.phase === 'paused';
  // An error such as "no time was added" is out of date, and hidden, once a deadline changes.
  const deadlines = tournament.pairings.flatMap(({ live }) => live?.deadline ?? []);
  const clock = [tournament.nextAt, tournament.endsAt, ...deadlines].join();
  const [clockWhenAsked, setClockWhenAsked] = useState(clock);
  const ask =
    (task: Task): Task =>
    () => {
      setClockWhenAsked(clock);
      return task();
    };
  return (
    <div className={clsx('stack', styles.group)}>
      <h2 className="caption">{t`The event`}</h2>
      <div className={clsx('row', styles.buttons)}>
        <ActionButton
          action={action}
          task={ask(() => request(isPaused ? 'tournament:resume' : 'tournament:pause', about))}
          className={isPaused ? 'primary' : ''}
        >
          {isPaused ? t`Resume` : t`Pause`}
        </ActionButton>
        <ActionButton
          action={action}
          task={ask(() => request('tournament:addTime', { ...about, seconds: ADDED_SECONDS }))}
        >
          {t`Add a minute`}
        </ActionButton>
        <MoreButton tournament={tournament} />
      </div>
      <ErrorText message={clock === clockWhenAsked ? action.error : null} />
      {tournament.format === 'continuous' && !tournament.timeUp && (
        <p className="muted">
          {t`An added minute moves the end of the event too. A pause stops its clock and its pairing.`}
        </p>
      )}
      {takesEntries(tournament) && (
        <details>
          <summary className="muted">{t`Join code for latecomers`}</summary>
          <ShareLink
            path={tournamentPath(tournament.id)}
            base={tournament.address}
            label={t`Join link`}
          />
        </details>
      )}
      {/* Last, since its height keeps changing and must not move a button. */}
      <WaitingFor tournament={tournament} />
    </div>
  );
}

/** The organiser's controls. Secrets stay behind buttons, in case the page is being projected. */
export function OrganiserPanel({ tournament, game }: TournamentProps): ReactNode {
  const { phase } = tournament;
  const isRunning = phase === 'running' || phase === 'paused';
  return (
    <section className={clsx('panel stack', styles.organiser)} aria-label={t`Organiser`}>
      {phase === 'open' && <SetupControls tournament={tournament} game={game} />}
      {phase === 'open' && <ShowControls tournament={tournament} />}
      {isRunning && (
        <div className={styles.running}>
          <ShowControls tournament={tournament} />
          <RunningControls tournament={tournament} />
        </div>
      )}
      {phase === 'finished' && <FinishedControls tournament={tournament} />}
    </section>
  );
}
