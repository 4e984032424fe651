import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { tournamentPath } from '../../../net/address.ts';
import { request } from '../../../net/request.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { useAction, type Task } from '../../../ui/use-action.ts';
import { ShareLink } from '../../ShareLink.tsx';
import { ProjectorLink } from '../ProjectorLink.tsx';
import type { TournamentProps } from '../TournamentLoader.tsx';
import { playingNow, takesEntries } from '../progress.ts';
import { Exports, MoreButton } from './MoreButton.tsx';
import { SetupControls } from './SetupControls.tsx';
import styles from './OrganiserPanel.module.css';

const ADDED_SECONDS = 60;

function WaitingFor({ tournament }: { tournament: Tournament }): ReactNode {
  const ids = tournament.pairings.flatMap(({ live }) => live?.waitingFor ?? []);
  const late = tournament.standings.filter(({ playerId }) => ids.includes(playerId));
  if (late.length === 0) {
    return playingNow(tournament).length > 0
      ? 'Everyone is ready, and the battles are on.'
      : 'Not waiting for anyone.';
  }
  return (
    <>
      Waiting for{' '}
      {late.map(({ playerId, name, online }, index) => (
        <span key={playerId}>
          {index > 0 && ', '}
          <strong>
            <bdi>{name}</bdi>
          </strong>
          {!online && <span className="warning"> (offline)</span>}
        </span>
      ))}
    </>
  );
}

function RunningControls({ tournament }: { tournament: Tournament }): ReactNode {
  const action = useAction();
  const about = { tournamentId: tournament.id };
  const isPaused = tournament.phase === 'paused';
  // An error such as "no time was added" is out of date, and hidden, once a deadline changes.
  const deadlines = tournament.pairings.flatMap(({ live }) => live?.deadline ?? []);
  const clock = [tournament.nextAt, ...deadlines].join();
  const [clockWhenAsked, setClockWhenAsked] = useState(clock);
  const ask =
    (task: Task): Task =>
    () => {
      setClockWhenAsked(clock);
      return task();
    };
  return (
    <>
      <p role="status">
        <WaitingFor tournament={tournament} />
      </p>
      <ErrorText message={clock === clockWhenAsked ? action.error : null} />
      <div className="row">
        <ActionButton
          action={action}
          task={ask(() => request(isPaused ? 'tournament:resume' : 'tournament:pause', about))}
          className={isPaused ? 'primary' : ''}
        >
          {isPaused ? 'Resume' : 'Pause'}
        </ActionButton>
        <ActionButton
          action={action}
          task={ask(() => request('tournament:addTime', { ...about, seconds: ADDED_SECONDS }))}
        >
          Add a minute
        </ActionButton>
        <ProjectorLink tournamentId={tournament.id} />
        <MoreButton tournament={tournament} />
      </div>
      {takesEntries(tournament) && (
        <details>
          <summary className="muted">Join code for latecomers</summary>
          <ShareLink
            path={tournamentPath(tournament.id)}
            base={tournament.address}
            label="Join link"
          />
        </details>
      )}
    </>
  );
}

/** The organiser's controls. Secrets stay behind buttons, in case the page is being projected. */
export function OrganiserPanel({ tournament, game }: TournamentProps): ReactNode {
  const { phase } = tournament;
  return (
    <section className={clsx('panel stack', styles.organiser)} aria-label="Organiser">
      {phase === 'open' && <SetupControls tournament={tournament} game={game} />}
      {(phase === 'running' || phase === 'paused') && <RunningControls tournament={tournament} />}
      {phase === 'finished' && (
        <div className="row">
          <Exports tournamentId={tournament.id} />
          <ProjectorLink tournamentId={tournament.id} />
          <MoreButton tournament={tournament} />
        </div>
      )}
    </section>
  );
}
