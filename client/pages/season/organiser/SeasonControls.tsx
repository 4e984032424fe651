import { plural, t } from '@lingui/core/macro';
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
  // The guests of a night in play may yet check in, and the organiser has seen those of older ones.
  const nightId = season.tournaments.findLast(({ counts }) => counts)?.id ?? '';
  const guests = useRoster(season.id).value?.guests ?? [];
  const count = guests.filter(({ tournamentIds }) => tournamentIds.includes(nightId)).length;
  if (count === 0) return null;
  return (
    <div className={clsx('row', styles.hint)}>
      <p>
        {plural(count, {
          one: 'A guest played in the last night, and earns no points until made a member.',
          other: '# guests played in the last night, and earn no points until made members.',
        })}
      </p>
      <Link href={membersPath(season.id)} className="button">
        {t`See the guests`}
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
      <section className={clsx('panel stack', styles.organiser)} aria-label={t`Organiser`}>
        <NextStep season={season} />
        {!closed && <GuestsHint season={season} />}
        <div className={clsx('row', styles.tools)}>
          {(hasMembers || tournaments.length > 0) && (
            <Link href={membersPath(seasonId)} className="button">
              {t`Members`}
            </Link>
          )}
          {hasMembers && !closed && (
            <Link href={cardsPath(seasonId)} className="button">
              {t`Print cards`}
            </Link>
          )}
          <DialogButton label={t`Settings`} title={t`Name and settings`}>
            {(close) => <SeasonSettings season={season} onSaved={close} />}
          </DialogButton>
          <KeyButton
            id={seasonId}
            claimPath={seasonClaimPath(seasonId)}
            replace={() => request('season:key', { seasonId })}
          >
            <p>
              {t`Whoever has it controls this season and all its nights. You need it yourself when the server moves to another address.`}
            </p>
          </KeyButton>
          <SeasonMoreButton season={season} />
        </div>
      </section>
    </>
  );
}
