import type { ResolvedRules } from '../engine/catalogue.ts';
import type { Outcome } from '../engine/game.ts';
import type { Seat } from '../engine/seat.ts';

export type Phase = 'waiting' | 'preparing' | 'running' | 'finished' | 'aborted';

export const hasEnded = (phase: Phase): boolean => phase === 'finished' || phase === 'aborted';

export const isBeforeBattle = (phase: Phase): boolean =>
  phase === 'waiting' || phase === 'preparing';

/** Everybody left; nobody came back; neither side was ready in time; the game's code failed. */
export type AbortReason = 'left' | 'abandoned' | 'no-show' | 'error';

export interface Occupant {
  playerId: string;
  name: string;
  ready: boolean;
  online: boolean;
  bot: boolean;
}

export interface Match<Rules = unknown, Setup = unknown, View = unknown> {
  id: string;
  game: string;
  rules: ResolvedRules<Rules>;
  phase: Phase;
  seats: (Occupant | null)[];
  private: boolean;
  /** The only players who may sit down, in a rematch. */
  reservedFor: string[] | null;
  /** Epoch milliseconds on the server's clock, like `now`. */
  deadline: number | null;
  now: number;
  /** A fixed pace, or null for the game's own. */
  tickMs: number | null;
  /** Null until the battle starts, like `view`. */
  setup: Setup;
  tick: number;
  view: View;
  outcome: Outcome | null;
  abortReason: AbortReason | null;
  rematchId: string | null;
}

/** What only the player in a seat may know. */
export interface OwnSeat {
  matchId: string;
  seat: Seat;
  loadout: unknown;
  invite: string | null;
}
