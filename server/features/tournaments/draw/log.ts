import type { EntrantId, LogEntry, TournamentRecord } from '../../../store/tournament-record.ts';
import { entrantsById, publicName } from './pairings.ts';

const MAX_ENTRIES = 500;

export const placeholderFor = (id: EntrantId): string => `{${id}}`;

export function addToLog(tournament: TournamentRecord, at: number, text: string): void {
  tournament.log = [...tournament.log, { at, text }].slice(-MAX_ENTRIES);
}

export function readLog(tournament: TournamentRecord): LogEntry[] {
  const entrants = entrantsById(tournament);
  const nameOf = (_: string, id: string): string => {
    const entrant = entrants.get(Number(id));
    return entrant ? publicName(entrant) : 'someone';
  };
  return tournament.log.map(({ at, text }) => ({ at, text: text.replace(/\{(\d+)\}/g, nameOf) }));
}
