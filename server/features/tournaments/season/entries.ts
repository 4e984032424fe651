// Which entrant of a season's night is which member.
import type { Player } from '../../../../shared/protocol/http.ts';
import type { Entrant, TournamentRecord } from '../../../store/tournament-record.ts';
import { enter, entrantOf, withdraw } from '../draw/entrants.ts';
import { distinctName, isDeleted } from '../draw/names.ts';
import { isRemoved } from '../draw/pairings.ts';
import { moveSeat } from '../seat-transfer.ts';
import type { SeasonHooks, SeasonMember } from './hooks.ts';

export const seasonMembersOf = async (
  { terms: { seasonId } }: TournamentRecord,
  seasons: SeasonHooks,
): Promise<SeasonMember[]> => (seasonId ? seasons.members(seasonId) : []);

export const isEntryOf = ({ allIds }: Pick<SeasonMember, 'allIds'>, entrant: Entrant): boolean =>
  allIds.includes(entrant.memberId ?? '');

const memberPlayedBy = (members: SeasonMember[], playerId: string): SeasonMember | undefined =>
  members.find(({ playerIds }) => playerIds.includes(playerId));

/** A member has one seat, which follows them to the device that enters last. */
function enterAsMember(night: TournamentRecord, playerId: string, member: SeasonMember): void {
  const own = entrantOf(night, playerId);
  const seat = [own, ...night.entrants].find((each) => each && isEntryOf(member, each));
  if (seat && seat !== own) {
    if (own && night.phase === 'open') withdraw(night, own, 'left');
    // Once it has started, a guest's own results keep them in the guest's seat.
    if (!entrantOf(night, playerId)) moveSeat(night, seat, playerId);
  }
  enter(night, { id: playerId, name: member.name });
  const entrant = entrantOf(night, playerId);
  if (seat || !entrant) return;
  const others = night.entrants.filter((each) => each !== entrant);
  Object.assign(entrant, { memberId: member.id, name: distinctName(member.name, others) });
}

/** A player who has checked in to the tournament's season enters as that member. */
export async function enterPlayer(
  tournament: TournamentRecord,
  player: Player,
  seasons: SeasonHooks,
): Promise<void> {
  const member = memberPlayedBy(await seasonMembersOf(tournament, seasons), player.id);
  if (member && tournament.phase !== 'finished') enterAsMember(tournament, player.id, member);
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
    const member = memberPlayedBy(members, guest.playerId);
    // Otherwise a member could play on two devices, and keep the better result.
    if (member && !night.entrants.some((each) => isEntryOf(member, each)))
      guest.memberId = member.id;
  }
}
