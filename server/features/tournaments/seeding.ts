import { randomInt } from 'node:crypto';
import { forPrograms } from '../../../shared/text/message.ts';
import type { Ratings } from '../ratings/index.ts';
import { requestError } from '../../lib/request-error.ts';
import type { Entrant, TournamentRecord } from '../../store/tournament-record.ts';
import { requireEntrant } from './draw/entrants.ts';
import { isEntryOf, seasonMembersOf } from './season/entries.ts';
import type { SeasonHooks, SeasonMember } from './season/hooks.ts';

const ABOVE_ANY_RATING = 1e6;

export interface SeedingSources {
  ratings: Ratings;
  seasons: () => SeasonHooks;
}

/** Puts these first, in this order. Anyone who entered meanwhile follows. */
export function seedByHand(tournament: TournamentRecord, playerIds: string[]): void {
  const listed = playerIds.map((playerId) => requireEntrant(tournament, playerId));
  if (new Set(listed).size < listed.length)
    throw requestError('ERR_BAD_REQUEST', forPrograms('playerIds: someone is listed twice'));
  tournament.entrants = [...new Set([...listed, ...tournament.entrants])];
}

/**
 * Equal ratings keep the order of entry, and bots come after people. In a season's night it also
 * notes each member's team, for the draw.
 */
export async function seedForStart(
  tournament: TournamentRecord,
  { ratings, seasons }: SeedingSources,
): Promise<void> {
  const { seeding, game, seasonId } = tournament.terms;
  const members = await seasonMembersOf(tournament, seasons());
  const memberOf = (entrant: Entrant): SeasonMember | undefined =>
    members.find((member) => isEntryOf(member, entrant));
  for (const entrant of tournament.entrants) {
    const team = memberOf(entrant)?.team;
    if (team) entrant.team = team;
  }

  const ranks = seasonId && seeding === 'season' ? await seasons().ranks(seasonId) : undefined;
  const priorityOf = async (entrant: Entrant): Promise<number> => {
    if (entrant.absence) return -2;
    if (seeding === 'manual') return 0;
    if (seeding === 'random') return randomInt(2 ** 47);
    const rank = ranks?.get(memberOf(entrant)?.id ?? '');
    if (rank) return ABOVE_ANY_RATING - rank;
    return entrant.botLevel ? -1 : ratings.rating(entrant.playerId, game);
  };
  const scored = tournament.entrants.map(async (entrant) => ({
    entrant,
    priority: await priorityOf(entrant),
  }));
  tournament.entrants = (await Promise.all(scored))
    .sort((a, b) => b.priority - a.priority)
    .map(({ entrant }) => entrant);
}
