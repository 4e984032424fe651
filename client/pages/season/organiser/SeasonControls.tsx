import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Season } from '../../../../shared/protocol/season.ts';
import { request } from '../../../net/request.ts';
import { useRoster } from '../../../net/use-season.ts';
import { DialogButton } from '../../../ui/Dialog.tsx';
import { KeyButton } from '../../tournament/organiser/KeyButton.tsx';
import { CheckInRequests } from '../check-in/CheckInRequests.tsx';
import { NextStep } from './NextStep.tsx';
import { cardsPath, membersPath, seasonClaimPath } from './paths.ts';
import { SeasonMoreButton } from './SeasonMoreButton.tsx';
import { SeasonSettings } from './SeasonSettings.tsx';
import styles from './SeasonControls.module.css';

function GuestsHint({ season }: { season: Season }): ReactNode {
  const finished = season.tournaments.filter(({ counts }) => counts).map(({ id }) => id);
  // The guests of a night in play may yet check in, or be enrolled at its end.
  const count = useRoster(season.id).value?.guests.filter(({ tournamentIds }) =>
    tournamentIds.some((id) => finished.includes(id)),
  ).length;
  if (!count) return null;
  return (
    <div className={clsx('row', styles.hint)}>
      <p>
        {count === 1
          ? 'A guest has played, and earns no points until made a member.'
          : `${count} guests have played, and earn no points until made members.`}
      </p>
      <Link href={membersPath(season.id)} className="button">
        See the guests
      </Link>
    </div>
  );
}

/** The organiser's controls. Secrets stay behind buttons, in case the page is being projected. */
export function SeasonControls({ season }: { season: Season }): ReactNode {
  const { id: seasonId, closed, standings, tournaments } = season;
  const hasMembers = standings.length > 0;
  return (
    <>
      <CheckInRequests seasonId={seasonId} />
      <section className={clsx('panel stack', styles.organiser)} aria-label="Organiser">
        <NextStep season={season} />
        {!closed && <GuestsHint season={season} />}
        <div className={clsx('row', styles.tools)}>
          {(hasMembers || tournaments.length > 0) && (
            <Link href={membersPath(seasonId)} className="button">
              Members
            </Link>
          )}
          {hasMembers && !closed && (
            <Link href={cardsPath(seasonId)} className="button">
              Print cards
            </Link>
          )}
          <DialogButton label="Settings" title="Name and settings">
            {(close) => <SeasonSettings season={season} onSaved={close} />}
          </DialogButton>
          <KeyButton
            id={seasonId}
            claimPath={seasonClaimPath(seasonId)}
            replace={() => request('season:key', { seasonId })}
          >
            <p>
              Whoever has it controls this season and all its nights. You need it yourself when the
              server moves to another address.
            </p>
          </KeyButton>
          <SeasonMoreButton season={season} />
        </div>
      </section>
    </>
  );
}
