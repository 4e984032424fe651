import { randomInt } from 'node:crypto';
import type { Ratings } from '../ratings/index.ts';
import { requestError } from '../../lib/request-error.ts';
import type { Entrant, TournamentRecord } from '../../store/tournament-record.ts';
import { requireEntrant } from './draw/entrants.ts';

/** Puts these first, in this order. Anyone who entered meanwhile follows. */
export function seedByHand(tournament: TournamentRecord, playerIds: string[]): void {
  const listed = playerIds.map((playerId) => requireEntrant(tournament, playerId));
  if (new Set(listed).size < listed.length)
    throw requestError('ERR_BAD_REQUEST', 'playerIds: someone is listed twice');
  tournament.entrants = [...new Set([...listed, ...tournament.entrants])];
}

/** Equal ratings keep the order of entry, and bots come after people. */
export async function seedForStart(tournament: TournamentRecord, ratings: Ratings): Promise<void> {
  const { seeding, game } = tournament.terms;
  const priorityOf = async ({ absence, botLevel, playerId }: Entrant): Promise<number> => {
    if (absence) return -2;
    if (seeding === 'rating') return botLevel ? -1 : ratings.rating(playerId, game);
    return seeding === 'random' ? randomInt(2 ** 47) : 0;
  };
  const scored = tournament.entrants.map(async (entrant) => ({
    entrant,
    priority: await priorityOf(entrant),
  }));
  tournament.entrants = (await Promise.all(scored))
    .sort((a, b) => b.priority - a.priority)
    .map(({ entrant }) => entrant);
}
