import type { Result } from '../../shared/engine/result.ts';
import type { Credentials, Player } from '../../shared/protocol/http.ts';
import { callApi } from './http.ts';
import { identity, isGuest, saveGuest, saveIdentity, rejectedPlayer } from './identity.ts';
import './sign-back-in.ts';
import { savedKeys } from './store.ts';

async function become(route: string, body: object): Promise<Result<Credentials>> {
  const player = await callApi<Credentials>(route, body);
  if (player.ok) saveIdentity(player.value);
  return player;
}

export const register = (name: string): Promise<Result<Credentials>> => become('players', { name });

/** A new player for this tab. A device that has no player yet keeps it for good. */
export async function registerGuest(name: string): Promise<Result<Credentials>> {
  if (!identity.get() && !rejectedPlayer()) return register(name);
  const player = await callApi<Credentials>('players', { name });
  if (player.ok) saveGuest(player.value);
  return player;
}

/** It replaces any earlier one. */
export const makeRecoveryCode = (): Promise<Result<{ code: string }>> =>
  callApi('me/recovery-code', {});

export const recover = (code: string): Promise<Result<Credentials>> =>
  become('players/recover', { code });

export async function rename(name: string): Promise<Result<Player>> {
  const renamed = await callApi<Player>('me', { name }, 'PATCH');
  const me = identity.get();
  if (renamed.ok && me) saveIdentity({ ...me, ...renamed.value });
  return renamed;
}

export async function deleteMyData(): Promise<Result<object>> {
  const deleted = await callApi<object>('me', undefined, 'DELETE');
  if (!deleted.ok) return deleted;
  const wasGuest = isGuest();
  saveIdentity(null);
  if (!wasGuest) for (const key of savedKeys('muster.')) localStorage.removeItem(key);
  return deleted;
}
