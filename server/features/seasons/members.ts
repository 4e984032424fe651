// Changes to a season's members, as functions over its record.
import { MAX_MEMBERS } from '../../../shared/protocol/limits.ts';
import { DELETED_PLAYER } from '../../../shared/protocol/profile.ts';
import { LookAlikeMap } from '../../../shared/text/look-alikes.ts';
import { message } from '../../../shared/text/message.ts';
import { quote } from '../../../shared/text/quote.ts';
import { newCardCode, newId } from '../../lib/ids.ts';
import { requestError } from '../../lib/request-error.ts';
import { formatCode } from '../../lib/secrets.ts';
import {
  isDeletedMember,
  memberPlayedBy,
  type MemberRecord,
  type SeasonRecord,
} from '../../store/season-record.ts';
import { teamKey } from './roster/plan-import.ts';

/** A phone that forgets its storage every week is a new player every week. */
const MAX_PLAYERS = 60;
const MAX_FORMER_NAMES = 10;

const newCard = (): string => formatCode(newCardCode());

const latest = (values: string[], count: number): string[] => [...new Set(values)].slice(-count);

export const allIdsOf = ({ id, mergedIds }: MemberRecord): string[] => [id, ...mergedIds];

/** Finds a member by their own id, or by that of one who was merged into them. */
export const membersById = ({ members }: SeasonRecord): Map<string | null, MemberRecord> =>
  new Map(members.flatMap((member) => allIdsOf(member).map((id) => [id, member])));

export const sortedMembers = ({ members }: SeasonRecord): MemberRecord[] =>
  members.toSorted((a, b) => a.name.localeCompare(b.name));

export function requireMember({ members }: SeasonRecord, id: string): MemberRecord {
  const member = members.find((each) => each.id === id || each.mergedIds.includes(id));
  if (!member)
    throw requestError(
      'ERR_NOT_FOUND',
      message('season.noSuchMember', 'there is no member {id}', { id: quote(id) }),
    );
  return member;
}

/** Finds a member by a name that looks like theirs. */
export function membersByName({ members }: SeasonRecord): LookAlikeMap<MemberRecord> {
  const byName = new LookAlikeMap<MemberRecord>();
  for (const member of members) if (!isDeletedMember(member)) byName.add(member.name, member);
  return byName;
}

export function requireFreeName(season: SeasonRecord, name: string, owner?: MemberRecord): void {
  const other = membersByName(season).get(name);
  if (other && other !== owner)
    throw requestError(
      'ERR_BAD_REQUEST',
      message('season.alreadyMember', '{name} is a member already', { name: quote(other.name) }),
    );
}

export function addMember(season: SeasonRecord, name: string, team: string | null): MemberRecord {
  if (season.members.length >= MAX_MEMBERS)
    throw requestError(
      'ERR_TOO_LARGE',
      message('season.tooManyMembers', 'a season has at most {max} members', { max: MAX_MEMBERS }),
    );
  const lists = { playerIds: [], formerPlayerIds: [], mergedIds: [], formerNames: [] };
  const member = { id: newId(), name, team, card: newCard(), ...lists };
  season.members.push(member);
  return member;
}

export function renameMember(member: MemberRecord, name: string): void {
  if (isDeletedMember(member)) member.card = newCard();
  else if (name !== member.name)
    member.formerNames = latest([...member.formerNames, member.name], MAX_FORMER_NAMES);
  member.name = name;
}

/** A team that the season already has keeps its spelling. */
export function setTeam(
  { members }: SeasonRecord,
  member: MemberRecord,
  team: string | null,
): void {
  const mate = members.find(
    (each) => each !== member && each.team && team && teamKey(each.team) === teamKey(team),
  );
  member.team = mate?.team ?? team;
}

/** Throws unless the player is free to play as this member. */
export function requireLinkable(
  season: SeasonRecord,
  member: MemberRecord,
  playerId: string,
): void {
  if (isDeletedMember(member))
    throw requestError(
      'ERR_NOT_FOUND',
      message('season.memberDeleted', 'this member has deleted their data'),
    );
  const current = memberPlayedBy(season, playerId);
  if (current && current !== member)
    throw requestError(
      'ERR_FORBIDDEN',
      message('season.deviceTaken', 'this device already plays as {name}', {
        name: quote(current.name),
      }),
    );
}

export function linkPlayer(season: SeasonRecord, member: MemberRecord, playerId: string): void {
  requireLinkable(season, member, playerId);
  member.playerIds = latest([...member.playerIds, playerId], MAX_PLAYERS);
  season.requests = season.requests.filter((each) => each.playerId !== playerId);
}

/** Whoever found the old card may have checked in with it, so every player is unlinked. */
export function replaceCard(member: MemberRecord): void {
  if (isDeletedMember(member)) return;
  member.formerPlayerIds = latest([...member.formerPlayerIds, ...member.playerIds], MAX_PLAYERS);
  member.playerIds = [];
  member.card = newCard();
}

export function removeMember(season: SeasonRecord, member: MemberRecord): void {
  season.members = season.members.filter((each) => each !== member);
  season.requests = season.requests.filter(({ memberId }) => memberId !== member.id);
}

export function mergeMembers(season: SeasonRecord, from: MemberRecord, into: MemberRecord): void {
  if (isDeletedMember(into) && !isDeletedMember(from))
    throw requestError(
      'ERR_BAD_REQUEST',
      message('season.mergeIntoDeleted', 'intoId: this member has deleted their data'),
    );
  const names = isDeletedMember(from) ? [] : [...from.formerNames, from.name];
  into.formerNames = latest([...into.formerNames, ...names], MAX_FORMER_NAMES);
  into.playerIds = latest([...from.playerIds, ...into.playerIds], MAX_PLAYERS);
  into.formerPlayerIds = latest([...from.formerPlayerIds, ...into.formerPlayerIds], MAX_PLAYERS);
  into.mergedIds.push(...allIdsOf(from));
  into.team ??= from.team;
  for (const request of season.requests)
    if (request.memberId === from.id) request.memberId = into.id;
  removeMember(season, from);
}

/** The row and its points stay, so that nobody else's rank changes. */
export function anonymiseMember(season: SeasonRecord, member: MemberRecord): void {
  const lists = { playerIds: [], formerPlayerIds: [], formerNames: [] };
  Object.assign(member, { name: DELETED_PLAYER.name, card: null, ...lists });
  season.requests = season.requests.filter(({ memberId }) => memberId !== member.id);
}
