import type { Result } from '../../shared/engine/result.ts';
import type { Credentials, Player } from '../../shared/protocol/http.ts';
import { callApi } from './http.ts';
import { identity, isGuest, saveGuest, saveIdentity, rejectedPlayer } from './identity.ts';
import { register } from './sign-in.ts';
import { savedKeys } from './store.ts';

/** Registers a guest player for this tab. On a device without a player, a permanent one instead. */
export async function registerGuest(name: string): Promise<Result<Credentials>> {
  if (!identity.get() && !rejectedPlayer()) return register(name);
  const player = await callApi('POST /api/players', { body: { name } });
  if (player.ok) saveGuest(player.value);
  return player;
}

export async function recover(code: string): Promise<Result<Credentials>> {
  const player = await callApi('POST /api/players/recover', { body: { code } });
  if (player.ok) saveIdentity(player.value);
  return player;
}

export async function rename(name: string): Promise<Result<Player>> {
  const renamed = await callApi('PATCH /api/me', { body: { name } });
  const me = identity.get();
  if (renamed.ok && me) saveIdentity({ ...me, ...renamed.value });
  return renamed;
}

export async function deleteMyData(): Promise<Result<object>> {
  const deleted = await callApi('DELETE /api/me');
  if (!deleted.ok) return deleted;
  const wasGuest = isGuest();
  saveIdentity(null);
  if (!wasGuest) for (const key of savedKeys('muster.')) localStorage.removeItem(key);
  // A guest's drafts and puzzles are in this tab, and all else belongs to the device's owner.
  for (const prefix of ['muster.guest.', 'muster.puzzle'])
    for (const key of savedKeys(prefix, 'sessionStorage')) sessionStorage.removeItem(key);
  return deleted;
}
