import type { Credentials } from '../../shared/protocol/http.ts';
import { createSavedStore, createStore } from './store.ts';

function readCredentials(saved: unknown): Credentials | null {
  const { id, name, token } = (saved ?? {}) as Record<string, unknown>;
  const isComplete =
    typeof id === 'string' && typeof name === 'string' && typeof token === 'string';
  return isComplete ? { id, name, token } : null;
}

const saved = createSavedStore('muster.player', readCredentials);
/** Someone who has borrowed this device plays in one tab, and its owner stays signed in. */
const guest = createSavedStore('muster.guest', readCredentials, 'sessionStorage');

/** A projector is always a spectator, though it may share a browser with a player. */
const isProjector = /\/t\/[^/]+\/screen\/?$/.test(location.pathname);

const storedPlayer = (): Credentials | null => (isProjector ? null : (guest.get() ?? saved.get()));

/** Who this page plays as, or null for a spectator. */
export const identity = createStore(storedPlayer());
for (const store of [saved, guest]) store.subscribe(() => identity.set(storedPlayer()));

/** The saved token stays, since the server may only have been started on the wrong data folder. */
export const suspendIdentity = (): void => identity.set(null);

/** The player whose token this server has refused. */
export const rejectedPlayer = (): Credentials | null => (identity.get() ? null : storedPlayer());

/** The name of a player whom this server does not know. */
export const rejectedPlayerName = (): string | undefined => rejectedPlayer()?.name;

export const restoreIdentity = (): void => identity.set(storedPlayer());

export const isGuest = (): boolean => guest.get() !== null;

export const saveIdentity = (player: Credentials | null): void =>
  (isGuest() ? guest : saved).set(player);

export const saveGuest = guest.set;
