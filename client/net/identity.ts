import type { Credentials } from '../../shared/protocol/http.ts';
import { createSavedStore, createStore } from './store.ts';

function readCredentials(saved: unknown): Credentials | null {
  const { id, name, token } = (saved ?? {}) as Record<string, unknown>;
  const isWhole = typeof id === 'string' && typeof name === 'string' && typeof token === 'string';
  return isWhole ? { id, name, token } : null;
}

const saved = createSavedStore('muster.player', readCredentials);

/** Who this page plays as, or null for a spectator. */
export const identity = createStore(saved.get());
saved.subscribe(() => identity.set(saved.get()));

/** The saved token stays, since the server may only have been started on the wrong data folder. */
export const setAsideIdentity = (): void => identity.set(null);

/** The name of a player whom this server does not know. */
export const forgottenName = (): string | undefined =>
  identity.get() ? undefined : saved.get()?.name;

export const keepIdentity = (player: Credentials | null): void => saved.set(player);
