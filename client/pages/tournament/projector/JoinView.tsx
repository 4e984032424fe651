import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Season } from '../../../../shared/protocol/season.ts';
import type { EntrantStanding, Tournament } from '../../../../shared/protocol/tournament.ts';
import { shownName } from '../../../ui/player-name.ts';
import { tableAfter, type Table } from '../../season/table/table-rows.ts';
import { JoinCode } from './JoinCode.tsx';
import { seasonPages } from './season-pages.ts';
import { SeasonPanel } from './SeasonPanel.tsx';
import { StartTime } from './StartTime.tsx';
import { useAutoPaging } from './use-auto-paging.ts';
import styles from './JoinView.module.css';

const MAX_NAMES = 56;
const MAX_NAMES_UNDER_START = 44;
const MAX_NAMES_UNDER_TABLE = 3;

interface EntrantsProps {
  entrants: EntrantStanding[];
  maxNames: number;
}

function entrantsHeading(entrants: number, maxNames: number): string {
  if (entrants === 0) return t`Who will be first?`;
  return entrants > maxNames
    ? t`${entrants} entrants, newest shown`
    : plural(entrants, { one: '# entrant', other: '# entrants' });
}

/** If not all entrants fit, shows the newest: people look for their name just after joining. */
function Entrants({ entrants, maxNames }: EntrantsProps): ReactNode {
  return (
    <section aria-label={t`Entrants`}>
      <h2>{entrantsHeading(entrants.length, maxNames)}</h2>
      <ul
        className={styles.entrants}
        data-size={entrants.length > 24 ? 'crowd' : entrants.length > 16 ? 'many' : 'few'}
      >
        {entrants.slice(-maxNames).map((entrant) => (
          <li key={entrant.playerId}>
            <bdi className="clip">{shownName(entrant)}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface TableAndEntrantsProps extends EntrantsProps {
  tournament: Tournament;
  seasonName: string;
  table: Table;
}

/** The table's pages above the newest entrants, in turn with the whole list of entrants. */
function TableAndEntrants({
  tournament,
  seasonName,
  table,
  ...list
}: TableAndEntrantsProps): ReactNode {
  const { leaders, rounds } = seasonPages(seasonName, table, tournament);
  const wholeList = list.entrants.length > MAX_NAMES_UNDER_TABLE ? [null] : [];
  // The leaders get two turns, since most people look at them.
  const turns = rounds.flatMap((pages) => [leaders, leaders, ...pages, ...wholeList]);
  const [page] = useAutoPaging(turns, 1).shown;
  if (!page) return <Entrants {...list} />;
  return (
    <div className={styles.withTable}>
      <section aria-label={t`Season`}>
        <SeasonPanel page={page} />
      </section>
      <Entrants {...list} maxNames={MAX_NAMES_UNDER_TABLE} />
    </div>
  );
}

interface JoinViewProps {
  tournament: Tournament;
  season: Season | null;
}

/** The join code never leaves the screen. */
export function JoinView({ tournament, season }: JoinViewProps): ReactNode {
  const hasStart = tournament.held || tournament.startsAt !== null;
  const list = {
    entrants: tournament.standings.filter(({ status }) => status === 'in'),
    maxNames: hasStart ? MAX_NAMES_UNDER_START : MAX_NAMES,
  };
  const table = season && tableAfter(season);
  return (
    <div className={styles.view}>
      <JoinCode tournament={tournament} title={t`Scan to play`} size="large" />
      <div className={styles.side} data-start={hasStart}>
        <StartTime tournament={tournament} />
        {season && table?.members.length ? (
          <TableAndEntrants
            tournament={tournament}
            seasonName={season.name}
            table={table}
            {...list}
          />
        ) : (
          <Entrants {...list} />
        )}
      </div>
    </div>
  );
}
