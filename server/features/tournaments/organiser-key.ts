import { hashCode } from '../../lib/secrets.ts';
import type { TournamentRecord } from '../../store/tournament-record.ts';
import type { SeasonHooks } from './season/hooks.ts';

const MAX_ORGANISERS = 10;

/** For a tournament or a season. Only the latest organisers stay. */
export function addOrganiser(record: { organiserIds: string[] }, playerId: string): void {
  record.organiserIds = [...new Set([...record.organiserIds, playerId])].slice(-MAX_ORGANISERS);
}

export async function addSeasonOrganisers(
  night: TournamentRecord,
  seasons: SeasonHooks,
): Promise<void> {
  const { seasonId } = night.terms;
  const ids = seasonId ? await seasons.organiserIds(seasonId) : [];
  night.organiserIds = [...new Set([...night.organiserIds, ...ids])];
}

/** All seat codes stop working, and every other organiser loses control. */
export function resetKey(tournament: TournamentRecord, key: string, playerId: string): void {
  tournament.keyHash = hashCode(key);
  tournament.organiserIds = [playerId];
  for (const entrant of tournament.entrants) entrant.seatCode = null;
}
