import type { Result } from '../../shared/engine/result.ts';
import type { Credentials } from '../../shared/protocol/http.ts';
import { socket } from './connection.ts';
import { callApi } from './http.ts';
import { rejectedPlayer, restoreIdentity, saveIdentity } from './identity.ts';

export async function register(name: string): Promise<Result<Credentials>> {
  const player = await callApi('POST /api/players', { body: { name } });
  if (player.ok) saveIdentity(player.value);
  return player;
}

/** The new code replaces any earlier one. */
export const makeRecoveryCode = (): Promise<Result<{ code: string }>> =>
  callApi('POST /api/me/recovery-code');

// A player whose token was rejected is signed back in, without a reload, once it is accepted again.
socket.on('players:changed', (changes) => {
  const rejectedId = rejectedPlayer()?.id;
  if (changes.some(({ id, change }) => id === rejectedId && change === 'unbanned'))
    restoreIdentity();
});

/** The ban may have been lifted while the page was offline, or the server's data restored. */
async function retryRejectedToken(): Promise<void> {
  const rejected = rejectedPlayer();
  if (rejected && (await callApi('GET /api/me', { token: rejected.token })).ok) restoreIdentity();
}

socket.on('connect', () => void retryRejectedToken());
