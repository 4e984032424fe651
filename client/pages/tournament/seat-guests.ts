import type { Credentials } from '../../../shared/protocol/http.ts';
import { createSavedStore } from '../../net/store.ts';

const MAX_GUESTS = 10;

interface SeatGuest extends Credentials {
  /** The seat code that this guest was made for. */
  code: string;
}

function isSeatGuest(saved: unknown): saved is SeatGuest {
  const { id, name, token, code } = (saved ?? {}) as Record<string, unknown>;
  return [id, name, token, code].every((field) => typeof field === 'string');
}

/** A seat code works for one player only, so opening its link again must find the same guest. */
const guests = createSavedStore('muster.seats', (saved) =>
  Array.isArray(saved) ? saved.filter(isSeatGuest) : [],
);

export const guestFor = (code: string): Credentials | undefined =>
  guests.get().find((guest) => guest.code === code);

export const rememberGuest = (code: string, guest: Credentials): void =>
  guests.set([...guests.get(), { ...guest, code }].slice(-MAX_GUESTS));
