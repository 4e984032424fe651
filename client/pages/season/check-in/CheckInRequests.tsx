import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Member } from '../../../../shared/protocol/season.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { useRoster, useSeason } from '../../../net/use-season.ts';
import { useTournament } from '../../../net/use-tournament.ts';
import { seatOf } from './night.ts';
import { keyOf, type RequestRow } from './request-rows.ts';
import { takesEntries } from '../../tournament/progress.ts';
import { RequestCard } from './RequestCard.tsx';
import { useRequestRows } from './use-request-rows.ts';
import styles from './CheckInRequests.module.css';

interface ListProps {
  seasonId: string;
  members: Member[];
  rows: RequestRow[];
}

function warningFor(row: RequestRow, rows: RequestRow[], night?: Tournament | null): string | null {
  const isContested = rows.some(
    (other) => other !== row && other.isWaiting && other.memberId === row.memberId,
  );
  const seat = night && seatOf(night, row.memberId);
  if (seat && seat.playerId !== row.playerId) {
    return isContested
      ? t`Already in this night, and another phone asks too.`
      : t`Already in this night. Confirming moves their seat.`;
  }
  if (isContested) return t`Another phone asks for this name too. Check the number.`;
  const isTooLate = night && night.phase !== 'finished' && !seat && !takesEntries(night);
  return isTooLate ? t`Entries have closed, so confirming counts from the next night.` : null;
}

function List({
  seasonId,
  members,
  rows,
  night,
}: ListProps & { night?: Tournament | null }): ReactNode {
  return (
    <ul className={styles.requests}>
      {rows.map((row, place) => (
        <RequestCard
          key={keyOf(row)}
          seasonId={seasonId}
          row={row}
          place={place}
          name={members.find(({ memberId }) => memberId === row.memberId)?.name ?? ''}
          warning={warningFor(row, rows, night)}
        />
      ))}
    </ul>
  );
}

function ListForNight({ nightId, ...list }: ListProps & { nightId: string }): ReactNode {
  return <List {...list} night={useTournament(nightId).value} />;
}

function ListForSeason(list: ListProps): ReactNode {
  const { value: season, error } = useSeason(list.seasonId);
  const nightId = season?.tournaments.find(({ phase }) => phase !== 'finished')?.id;
  if (nightId) return <ListForNight key={nightId} {...list} nightId={nightId} />;
  return (season ?? error) && <List {...list} />;
}

interface CheckInRequestsProps {
  seasonId: string;
  /** The night whose page this is. By default it is the season's earliest unfinished one. */
  night?: Tournament;
}

/** For an organiser of the season: those who have picked a name. Empty while nobody waits. */
export function CheckInRequests({ seasonId, night }: CheckInRequestsProps): ReactNode {
  const roster = useRoster(seasonId).value;
  const { rows, keepStill } = useRequestRows(roster?.requests ?? []);
  if (!roster || rows.length === 0) return null;
  const list = { seasonId, members: roster.members, rows };
  return (
    <section
      className="stack"
      aria-labelledby="check-in-requests"
      onPointerDown={keepStill}
      onPointerMove={keepStill}
      onKeyDown={keepStill}
    >
      <h2 id="check-in-requests">{t`Waiting to check in`}</h2>
      <p className="muted">{t`Confirm a name when its owner shows you the same number.`}</p>
      {night?.phase === 'open' && (
        <p className="warning">{t`They are not in the night yet, so confirm them before you start.`}</p>
      )}
      {night ? <List {...list} night={night} /> : <ListForSeason {...list} />}
    </section>
  );
}
