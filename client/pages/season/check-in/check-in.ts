import { fail, succeed, type Result } from '../../../../shared/engine/result.ts';
import type { Member, Season } from '../../../../shared/protocol/season.ts';
import { registerGuest, rename } from '../../../net/account.ts';
import { isBanned } from '../../../net/connection.ts';
import { callApi } from '../../../net/http.ts';
import { identity, rejectedPlayer, saveGuest, saveIdentity } from '../../../net/identity.ts';
import { request } from '../../../net/request.ts';
import type { Task } from '../../../ui/use-action.ts';
import { backUpEarlierDrafts } from '../../match/drafts.ts';
import { BANNED } from '../../use-player-gate.tsx';
import { readCardCode } from './card-code.ts';
import { registerCardHolder } from './card-holder.ts';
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
  one.localeCompare(other, undefined, { sensitivity: 'accent' }) === 0;

/** The member whom this page plays as, if any. */
async function currentMember(season: Season): Promise<Result<Member | undefined>> {
  if (isBanned.get()) return fail('ERR_FORBIDDEN', BANNED);
  if (!identity.get()) return succeed(undefined);
  const mine = await callApi('GET /api/seasons/:id/membership', { params: { id: season.id } });
  if (!mine.ok) return mine;
  if (mine.value.memberId) clearProvisional();
  return succeed(findMember(season, mine.value.memberId));
}

/** Checks in with what was typed, pasted or scanned from a card. */
export async function checkInWithCard(season: Season, text: string): Promise<Step> {
  const code = readCardCode(text, season.id);
  if (!code.ok) return code;
  const current = await currentMember(season);
  if (!current.ok) return current;
  const card = { seasonId: season.id, code: code.value };
  const asOwner: Task = () => request('season:checkIn', card);

  // The server refuses another member's card, so a member's phone can simply try.
  if (current.value) {
    const step = await finish(asOwner);
    if (step.ok || step.error.code !== 'ERR_FORBIDDEN') return step;
  } else if (isProvisional(season.id)) {
    const reply = await request('season:checkIn', card);
    if (!reply.ok) return reply;
    const name = findMember(season, reply.memberId)?.name;
    clearProvisional();
    return name ? finish(() => rename(name)) : succeed(null);
  }

  const holder = await registerCardHolder(season, code.value);
  if (!holder.ok) return holder;
  const me = identity.get();
  if (!me) {
    // A player whom this server has rejected may be good on another data folder, so they are kept.
    (rejectedPlayer() ? saveGuest : saveIdentity)(holder.value);
    backUpEarlierDrafts();
    return succeed(null);
  }
  if (!current.value && isSameName(me.name, holder.value.name)) return finish(asOwner);
  return succeed({
    memberName: holder.value.name,
    ownerName: (current.value ?? me).name,
    asOwner: current.value ? null : asOwner,
    asBorrower: () => {
      saveGuest(holder.value);
      return Promise.resolve({ ok: true });
    },
  });
}

/** Asks the organisers to confirm a picked name, and then to enter its member in the night. */
export async function askToBe(
  season: Season,
  { memberId, name }: Member,
  tournamentId: string,
): Promise<Step> {
  const current = await currentMember(season);
  if (!current.ok) return current;
  if (current.value?.memberId === memberId)
    return finish(() => request('tournament:join', { tournamentId }));

  const ask: Task = () => request('season:ask', { seasonId: season.id, memberId, tournamentId });
  const askUnderName: Task = async () => {
    const named = await (isProvisional(season.id) ? rename(name) : registerGuest(name));
    if (!named.ok) return named;
    markProvisional(season.id);
    return ask();
  };
  const me = identity.get();
  if (!me || isProvisional(season.id)) return finish(askUnderName);
  if (!current.value && isSameName(me.name, name)) return finish(ask);
  return succeed({
    memberName: name,
    ownerName: (current.value ?? me).name,
    asOwner: current.value ? null : ask,
    asBorrower: askUnderName,
  });
}
