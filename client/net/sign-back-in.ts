// Signs a player back in, without a reload, once the server accepts their rejected token again.

import { socket } from './connection.ts';
import { callApi } from './http.ts';
import { rejectedPlayer, restoreIdentity } from './identity.ts';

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
