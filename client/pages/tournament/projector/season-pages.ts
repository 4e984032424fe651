import { t } from '@lingui/core/macro';
import type { Season } from '../../../../shared/protocol/season.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { tableAfter, type Table, type TableRow } from '../../season/table/table-rows.ts';
import { inPages } from './use-auto-paging.ts';

/** The most that stays readable from the back of a room. */
const ROWS = 8;
/** After this many lower pages, the top of the table comes back. */
const PAGES_IN_A_ROUND = 3;

export interface SeasonPage {
  title: string;
  who: 'Member' | 'Team';
  rows: TableRow[];
}

export interface SeasonPages {
  leaders: SeasonPage;
  /** At least one. Each has the best teams, if there are teams, and then some lower pages. */
  rounds: SeasonPage[][];
}

function lowerPage(rows: TableRow[]): SeasonPage {
  const [first, last] = [rows[0]?.rank ?? 0, rows.at(-1)?.rank ?? 0];
  return {
    title: first === last ? t`Place ${{ rank: first }}` : t`Places ${first} to ${last}`,
    who: 'Member',
    rows,
  };
}

/** Of a table too long for one round, the lower pages have only those who entered the night. */
export function seasonPages(
  name: string,
  { members, teams }: Table,
  { id, standings }: Tournament,
): SeasonPages {
  const entered = new Set(standings.map(({ memberId }) => memberId));
  const rest = members.slice(ROWS);
  const lower = rest.filter(
    ({ standing: { memberId, results } }) =>
      rest.length <= ROWS * PAGES_IN_A_ROUND ||
      entered.has(memberId) ||
      results.some(({ tournamentId }) => tournamentId === id),
  );
  const teamPages = inPages(teams, ROWS).map((rows): SeasonPage => ({
    title: t`Teams`,
    who: 'Team',
    rows,
  }));
  const lowerPages = [...inPages(lower, ROWS).map(lowerPage), ...teamPages.slice(1)];
  const rounds = lowerPages.length > 0 ? inPages(lowerPages, PAGES_IN_A_ROUND) : [[]];
  return {
    leaders: { title: name, who: 'Member', rows: members.slice(0, ROWS) },
    rounds: rounds.map((pages) => [...teamPages.slice(0, 1), ...pages]),
  };
}

/** False too until the season, which is fetched separately, has heard that the night is over. */
export const hasTableAfter = (season: Season, tournamentId: string): boolean =>
  season.tournaments.some(({ id, phase }) => id === tournamentId && phase === 'finished') &&
  tableAfter(season, tournamentId).members.length > 0;
