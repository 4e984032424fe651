import type { Placings, PastTournament } from '../../../shared/protocol/season.ts';
import type { ResultEntry, TournamentResult } from '../tournaments/index.ts';

type Placing = Placings['placings'][number];

const placedIn = ({ entries }: TournamentResult): ResultEntry[] =>
  entries.filter(({ isRemoved }) => !isRemoved);

export function pastTournament(result: TournamentResult): PastTournament {
  const { listed, playedAt, seasonId, hasChampion } = result;
  const placed = placedIn(result);
  const winner = hasChampion ? placed[0] : undefined;
  return {
    ...listed,
    entrants: placed.length,
    playedAt,
    seasonId,
    champion: winner?.name ?? null,
    championIsBot: winner?.isBot ?? false,
  };
}

/** A person's place, if it gave them one. Of two entries that are theirs, the better counts. */
export function placingIn(
  result: TournamentResult,
  isTheirs: (entry: ResultEntry) => boolean,
): Placing | null {
  const placed = placedIn(result);
  const rank = placed.findIndex(isTheirs) + 1;
  if (!result.hasChampion || rank === 0) return null;
  const isAboveAPerson = placed.slice(rank).some((entry) => !entry.isBot && !isTheirs(entry));
  return { ...pastTournament(result), rank, trophy: rank <= 3 && isAboveAPerson };
}

export function countTrophies(placings: Placing[]): Placings['trophies'] {
  const count = (place: number): number =>
    placings.filter(({ rank, trophy }) => trophy && rank === place).length;
  return [count(1), count(2), count(3)];
}
