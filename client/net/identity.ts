import type { Credentials } from '../../shared/protocol/http.ts';
import { createSavedStore, createStore } from './store.ts';

function readCredentials(saved: unknown): Credentials | null {
  const { id, name, token } = (saved ?? {}) as Record<string, unknown>;
  const isComplete =
    typeof id === 'string' && typeof name === 'string' && typeof token === 'string';
  return isComplete ? { id, name, token } : null;
}

const saved = createSavedStore('muster.player', readCredentials);
/** A guest on a borrowed device plays in one tab only, so the device's owner stays signed in. */
const guest = createSavedStore('muster.guest', readCredentials, 'sessionStorage');

/** A projector or an overlay is always a spectator, though it may share a browser with a player. */
const isProjector = /\/t\/[^/]+\/(screen|overlay)\/?$/.test(location.pathname);

const storedPlayer = (): Credentials | null => (isProjector ? null : (guest.get() ?? saved.get()));

/** Who this page plays as, or null for a spectator. */
export const identity = createStore(storedPlayer());
for (const store of [saved, guest]) store.subscribe(() => identity.set(storedPlayer()));

/** Signs out but keeps the saved token: the server may just be running on the wrong data folder. */
export const suspendIdentity = (): void => identity.set(null);

/** The saved player, if this server has rejected their token. */
export const rejectedPlayer = (): Credentials | null => (identity.get() ? null : storedPlayer());

export const rejectedPlayerName = (): string | undefined => rejectedPlayer()?.name;

export const restoreIdentity = (): void => identity.set(storedPlayer());

export const isGuest = (): boolean => guest.get() !== null;

export const saveIdentity = (player: Credentials | null): void =>
  (isGuest() ? guest : saved).set(player);

export const saveGuest = guest.set;
