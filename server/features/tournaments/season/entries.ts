// Which entrant of a season's night is which member.
import type { Player } from '../../../../shared/protocol/http.ts';
import { looksLikeOneOf } from '../../../../shared/text/look-alikes.ts';
import { memberPlayedBy } from '../../../store/season-record.ts';
import type { Entrant, TournamentRecord } from '../../../store/tournament-record.ts';
import { enter, entrantOf, withdraw } from '../draw/entrants.ts';
import { distinctName, isDeleted } from '../draw/names.ts';
import { isRemoved } from '../draw/pairings.ts';
import { forgetFormerPlayer, moveSeat } from '../seat-transfer.ts';
import type { SeasonHooks, SeasonMember } from './hooks.ts';

export const seasonMembersOf = async (
  { terms: { seasonId } }: TournamentRecord,
  seasons: SeasonHooks,
): Promise<SeasonMember[]> => (seasonId ? seasons.members(seasonId) : []);

export const isEntryOf = ({ allIds }: Pick<SeasonMember, 'allIds'>, entrant: Entrant): boolean =>
  allIds.includes(entrant.memberId ?? '');

/** A member keeps their name, and a guest who entered under it first gets the number. */
function giveName({ entrants }: TournamentRecord, member: Entrant, name: string): void {
  const besides = (entrant: Entrant): Entrant[] => entrants.filter((each) => each !== entrant);
  member.name = distinctName(
    name,
    besides(member).filter((each) => each.memberId ?? each.botLevel),
  );
  const isAlike = looksLikeOneOf([member.name]);
  for (const guest of besides(member).filter((each) => isAlike(each.name)))
    guest.name = distinctName(guest.name, besides(guest));
}

/** A member has one seat, which follows them to the device that enters last. */
function enterAsMember(
  night: TournamentRecord,
  playerId: string,
  member: SeasonMember,
  members: SeasonMember[],
): void {
  const isAnothersEntry = (entrant: Entrant): boolean =>
    members.some((other) => other !== member && isEntryOf(other, entrant));
  const own = entrantOf(night, playerId);
  const seat = [own, ...night.entrants].find((each) => each && isEntryOf(member, each));
  // Until the start, an entry under the wrong name can go. Afterwards it has results, and stays.
  if (own && own !== seat && night.phase === 'open' && (seat ?? isAnothersEntry(own)))
    withdraw(night, own, 'left');
  if (seat && !entrantOf(night, playerId)) moveSeat(night, seat, playerId);
  // Having held another member's seat does not keep them from entering as themselves.
  forgetFormerPlayer({ entrants: night.entrants.filter(isAnothersEntry) }, playerId);
  enter(night, { id: playerId, name: member.name });

  const entrant = entrantOf(night, playerId);
  if (seat || !entrant || isAnothersEntry(entrant)) return;
  entrant.memberId = member.id;
  giveName(night, entrant, member.name);
}

/** A player who has checked in to the tournament's season enters as that member. */
export async function enterPlayer(
  tournament: TournamentRecord,
  player: Player,
  seasons: SeasonHooks,
): Promise<void> {
  const members = await seasonMembersOf(tournament, seasons);
  const member = memberPlayedBy({ members }, player.id);
  if (member && tournament.phase !== 'finished')
    enterAsMember(tournament, player.id, member, members);
  else enter(tournament, player);
}

/** At the end, gives each guest's result to the member whom they have become, if any. */
export async function creditGuests(night: TournamentRecord, seasons: SeasonHooks): Promise<void> {
  const { seasonId } = night.terms;
  if (!seasonId) return;
  const guests = night.entrants.filter(
    (each) => !each.memberId && !each.botLevel && !isRemoved(each) && !isDeleted(each),
  );
  await seasons.enrolGuests(
    seasonId,
    guests.map(({ playerId, name }) => ({ id: playerId, name })),
  );
  const members = await seasons.members(seasonId);
  for (const guest of guests) {
    const member = memberPlayedBy({ members }, guest.playerId);
    // Otherwise a member could play on two devices, and keep the better result.
    if (member && !night.entrants.some((each) => isEntryOf(member, each)))
      guest.memberId = member.id;
  }
}
