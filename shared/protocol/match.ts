import type { ResolvedRules } from '../engine/catalogue.ts';
import type { Outcome } from '../engine/game.ts';
import type { ErrorInfo } from '../engine/result.ts';
import type { Seat } from '../engine/seat.ts';
import type { BestOf, SeriesScore } from '../engine/series.ts';

export type Phase = 'waiting' | 'preparing' | 'running' | 'finished' | 'aborted';

export const hasEnded = (phase: Phase): boolean => phase === 'finished' || phase === 'aborted';

export const isBeforeBattle = (phase: Phase): boolean =>
  phase === 'waiting' || phase === 'preparing';

/**
 * Everybody left; nobody came back; neither side was ready in time; the game's code failed;
 * its tournament or the operator called it off; the rematch was declined.
 */
export type AbortReason = 'left' | 'abandoned' | 'no-show' | 'error' | 'cancelled' | 'declined';

export interface Occupant {
  playerId: string;
  name: string;
  ready: boolean;
  online: boolean;
  bot: boolean;
  /** Null unless the match is rated. */
  rating: SeatRating | null;
}

export interface SeatRating {
  /** Before the match. */
  value: number;
  provisional: boolean;
  /** Null until there is a result. */
  change: number | null;
}

export interface Series extends SeriesScore {
  bestOf: BestOf;
  /** Which game this is, from 1. */
  number: number;
  firstId: string;
  /** The following game, once it has opened. */
  nextId: string | null;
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
  /** While a rematch is on offer: whether the player who is asked is online. */
  inviteeOnline?: boolean;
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
  /** Paired by a queue. */
  quick: boolean;
  rated: boolean;
  /** The seats are fixed, so that leaving before the battle forfeits. */
  binding: boolean;
  /** Null for a single game. */
  series: Series | null;
  tournamentId: string | null;
  /** Its tournament has stopped its deadline, or the one player of a practice battle has paused it. */
  paused: boolean;
  /** A battle with live input stands still until then: at its start, and after an outage. */
  resumeAt: number | null;
  /** An outside judge plays it, and this server only shows and records it. */
  relayed: boolean;
  /** It has one seat. */
  solo: boolean;
}

/** Added to a player's own view in a game with live input. */
export interface Receipt {
  /** Of their last input that a tick has applied. Null before the first. */
  seq: number | null;
  /** Why the rules refused that input, if they did. */
  refusal: ErrorInfo | null;
}

/** Whether the view that came with it is that of a player in a running battle with live input. */
export const takesInputFromViewer = ({ phase, view }: Match): boolean =>
  phase === 'running' && Object.hasOwn(view ?? {}, 'seq' satisfies keyof Receipt);

/** Solo play, or a match against the house bot outside a tournament: nobody else waits for it. */
export const isPractice = (
  match: Pick<Match, 'tournamentId' | 'solo'> & { seats: readonly ({ bot: boolean } | null)[] },
): boolean => match.tournamentId === null && (match.solo || match.seats.some((seat) => seat?.bot));

/** What only the player in a seat may know. */
export interface OwnSeat {
  matchId: string;
  seat: Seat;
  loadout: unknown;
  /** Fights in place of a loadout that has not come by the deadline. */
  standby: unknown;
  invite: string | null;
}

/** To the player whose seat in a rematch is still empty. */
export interface RematchOffer {
  matchId: string;
  game: string;
  /** The name of the player who asks. Null once the offer no longer stands. */
  from: string | null;
}

/** How one of a player's matches against another person, or in a tournament, ended. */
export interface RecentResult extends Pick<
  Match,
  'game' | 'tournamentId' | 'outcome' | 'abortReason' | 'series'
> {
  matchId: string;
  endedAt: number;
  seat: Seat;
  opponent: string;
}
