// A player whose token was refused comes back without a reload, once the server takes it again.

import { socket } from './connection.ts';
import { callApi } from './http.ts';
import { rejectedPlayer, restoreIdentity } from './identity.ts';

socket.on('players:changed', (changes) => {
  const rejectedId = rejectedPlayer()?.id;
  if (changes.some(({ id, change }) => id === rejectedId && change === 'unbanned'))
    restoreIdentity();
});

/** The ban may have been lifted while the page was offline, or the server be back on its own data. */
async function retryRejectedToken(): Promise<void> {
  const rejected = rejectedPlayer();
  if (rejected && (await callApi('GET /api/me', { token: rejected.token })).ok) restoreIdentity();
}

socket.on('connect', () => void retryRejectedToken());
