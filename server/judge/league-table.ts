import { stringify } from 'csv-stringify/sync';
import { SEATS, type BySeat } from '../../shared/engine/seat.ts';
import { showInvisible } from '../../shared/text/quote.ts';
import type { Player, MatchResult } from './match.ts';

const POINTS = { win: 3, tie: 1 };
const HEADINGS = ['Rank', 'Points', 'Won', 'Tied', 'Lost', 'Faults'];

export interface PlayedMatch extends Pick<MatchResult, 'outcome' | 'faults'> {
  players: BySeat<Player>;
}

/** Every pair once. One seat has an advantage, so each bot gets both about equally often. */
export const pairsOf = <Each>(list: Each[]): BySeat<Each>[] =>
  list.flatMap((one, index) =>
    list
      .slice(index + 1)
      .map((other, gap): BySeat<Each> => (gap % 2 ? [other, one] : [one, other])),
  );

function recordOf(player: Player, played: PlayedMatch[]): { points: number; counts: number[] } {
  const own = played.flatMap(({ players, outcome: { winner }, faults }) =>
    SEATS.filter((seat) => players[seat] === player).map((seat) => ({ seat, winner, faults })),
  );
  const won = own.filter(({ seat, winner }) => winner === seat).length;
  const tied = own.filter(({ winner }) => winner === null).length;
  const faulted = own.filter(({ seat, faults }) => faults[seat] !== null).length;
  return {
    points: won * POINTS.win + tied * POINTS.tie,
    counts: [won, tied, own.length - won - tied, faulted],
  };
}

export interface Row {
  name: string;
  /** One for each heading. */
  figures: number[];
}

export function tableOf(players: Player[], played: PlayedMatch[]): Row[] {
  const records = players
    .map((player) => ({ name: player.name, ...recordOf(player, played) }))
    .sort((one, other) => other.points - one.points);
  return records.map(({ name, points, counts }) => {
    const rank = 1 + records.findIndex((record) => record.points === points);
    return { name, figures: [rank, points, ...counts] };
  });
}

/** Names come last, since the width of a name in any script cannot be known. */
export function tableText(table: Row[]): string {
  const lines = table.map(({ name, figures }) => [
    ...figures.map((value, index) => String(value).padStart(HEADINGS[index]?.length ?? 0)),
    showInvisible(name),
  ]);
  return [[...HEADINGS, 'Bot'], ...lines].map((cells) => cells.join('  ')).join('\n');
}

/** For a spreadsheet, which must neither run a name as a formula nor split it at a semicolon. */
export const tableCsv = (table: Row[]): string =>
  stringify(
    table.map(({ name, figures }) => [...figures, name]),
    {
      ...{ header: true, columns: [...HEADINGS, 'Bot'], bom: true, record_delimiter: 'windows' },
      ...{ escape_formulas: true, quoted_match: /[;\s]/ },
    },
  );
