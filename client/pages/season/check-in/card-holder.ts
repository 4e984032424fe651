import { io } from 'socket.io-client';
import { succeed, type Result } from '../../../../shared/engine/result.ts';
import type { Reply } from '../../../../shared/protocol/events.ts';
import type { Credentials } from '../../../../shared/protocol/http.ts';
import type { Season } from '../../../../shared/protocol/season.ts';
import { socket } from '../../../net/connection.ts';
import { callApi, UNREACHABLE } from '../../../net/http.ts';
import { isTemporary } from '../../../net/retry.ts';
import { findMember } from './night.ts';

const TIMEOUT_MS = 8000;

/**
 * The player of an attempt that failed, who is used again. With a `code` they may be its member
 * already, since only the reply may have been lost.
 */
let spare: { player: Credentials; code?: string } | null = null;

/** On a connection of its own, so that the page stays whoever it is meanwhile. */
async function checkInAs(
  { token }: Credentials,
  body: { seasonId: string; code: string },
): Promise<Reply<'season:checkIn'>> {
  const own = io({ ...socket.io.opts, forceNew: true, auth: { token } });
  try {
    return (await own
      .timeout(TIMEOUT_MS)
      .emitWithAck('season:checkIn', body)) as Reply<'season:checkIn'>;
  } catch {
    return UNREACHABLE;
  } finally {
    own.disconnect();
  }
}

/**
 * Registers a player who is checked in with a card and has its member's name. The page is not
 * signed in as them, so a wrong code leaves nothing on the phone.
 */
export async function registerCardHolder(
  season: Season,
  code: string,
): Promise<Result<Credentials>> {
  const made =
    spare && (spare.code ?? code) === code
      ? succeed(spare.player)
      : await callApi('POST /api/players', { body: { name: 'New member' } });
  if (!made.ok) return made;
  const player = made.value;
  spare = { player, code };

  const reply = await checkInAs(player, { seasonId: season.id, code });
  if (!reply.ok) {
    if (!isTemporary(reply.error)) spare = { player };
    return reply;
  }

  const member = findMember(season, reply.memberId);
  if (!member) return UNREACHABLE;
  const { name } = member;
  const renamed = await callApi('PATCH /api/me', { token: player.token, body: { name } });
  if (!renamed.ok) return renamed;
  spare = null;
  return succeed({ ...player, name });
}
