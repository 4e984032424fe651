import { succeed, type Result } from '../../../../shared/engine/result.ts';
import type { Member, Season } from '../../../../shared/protocol/season.ts';
import { pageError } from '../../../i18n/translate.ts';
import { registerGuest, rename } from '../../../net/account.ts';
import { isBanned } from '../../../net/connection.ts';
import { callApi } from '../../../net/http.ts';
import { identity } from '../../../net/identity.ts';
import { request } from '../../../net/request.ts';
import type { Task } from '../../../ui/use-action.ts';
import { BANNED } from '../../use-player-gate.tsx';
import { readCardCode } from './card-code.ts';
import { findMember } from './night.ts';
import { clearProvisional, isProvisional, markProvisional } from './provisional-player.ts';

/** The phone plays as someone else than the member, so it may be borrowed. */
export interface OwnerQuestion {
  memberName: string;
  ownerName: string;
  /** Goes on with the phone's player. Null if they are another member, which they stay. */
  asOwner: Task | null;
  /** Goes on with a new player, in this tab only. */
  asBorrower: Task;
}

/** Done, or with a question that must be answered first. */
export type Step = Result<OwnerQuestion | null>;

async function finish(task: Task): Promise<Step> {
  const reply = await task();
  return reply.ok ? succeed(null) : reply;
}

const isSameName = (one: string, other: string): boolean =>
  // eslint-disable-next-line no-restricted-syntax -- It only ignores case, and nothing is sorted or shown.
  one.localeCompare(other, undefined, { sensitivity: 'accent' }) === 0;

/** The member whom this page plays as, if any. */
async function currentMember(season: Season): Promise<Result<Member | undefined>> {
  if (isBanned.get()) return pageError('ERR_FORBIDDEN', BANNED);
  if (!identity.get()) return succeed(undefined);
  const mine = await callApi('GET /api/seasons/:id/membership', { params: { id: season.id } });
  if (!mine.ok) return mine;
  if (mine.value.memberId) clearProvisional();
  return succeed(findMember(season, mine.value.memberId));
}

/** Sends a request as the phone's player, or as a new one under the member's name. */
async function claimName(season: Season, { memberId, name }: Member, send: Task): Promise<Step> {
  const current = await currentMember(season);
  if (!current.ok) return current;
  if (current.value?.memberId === memberId) return finish(send);

  const sendUnderName: Task = async () => {
    const named = await (isProvisional(season.id) ? rename(name) : registerGuest(name));
    if (!named.ok) return named;
    markProvisional(season.id);
    return send();
  };
  const me = identity.get();
  if (!me || isProvisional(season.id)) return finish(sendUnderName);
  if (!current.value && isSameName(me.name, name)) return finish(send);
  return succeed({
    memberName: name,
    ownerName: (current.value ?? me).name,
    asOwner: current.value ? null : send,
    asBorrower: sendUnderName,
  });
}

/** Checks in with what was typed, pasted or scanned from a card. A wrong code registers nobody. */
export async function checkInWithCard(season: Season, text: string): Promise<Step> {
  const code = readCardCode(text, season.id);
  if (!code.ok) return code;
  const card = { seasonId: season.id, code: code.value };
  const found = await request('season:card', card);
  return found.ok ? claimName(season, found.member, () => request('season:checkIn', card)) : found;
}

/** Asks the organisers to confirm a picked name, and then to enter its member in the night. */
export function askToBe(season: Season, member: Member, tournamentId: string): Promise<Step> {
  const body = { seasonId: season.id, memberId: member.memberId, tournamentId };
  return claimName(season, member, () => request('season:ask', body));
}
