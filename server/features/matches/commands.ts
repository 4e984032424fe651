import type { Outcome } from '../../../shared/engine/game.ts';
import type { Result } from '../../../shared/engine/result.ts';
import type { BySeat, Seat } from '../../../shared/engine/seat.ts';
import type { Player } from '../../../shared/protocol/http.ts';

export interface TurnCommand {
  type: 'decide' | 'draftDecision';
  seat: Seat;
  turn: number;
  decision: Result<unknown>;
}

export type Command =
  | { type: 'join'; player: Player; invite?: string }
  | { type: 'submit'; playerId: string; loadout: Result<unknown> }
  | { type: 'setFallback'; playerId: string; loadout: unknown }
  | TurnCommand
  /** Has a player who is away be waited for again. */
  | { type: 'return'; playerId: string }
  /** `quitsSeries` gives up the rest of the series too, where resigning would lose only one game. */
  | { type: 'leave'; playerId: string; quitsSeries?: boolean }
  | { type: 'decline'; playerId: string }
  /** Stops a practice battle, or lets it go on. */
  | { type: 'pause'; playerId: string; isPaused: boolean }
  /** Puts another player, or the same under a new name, in a seat. */
  | { type: 'reseat'; playerId: string; player: Player }
  /** Ends a decided battle, opens a turn that is due, or enforces a deadline that has passed. */
  | { type: 'settle' }
  | { type: 'extend'; byMs: number }
  | { type: 'pauseDeadline' }
  | { type: 'resumeDeadline' }
  /** Keeps the battle from starting, until `releaseStart`. */
  | { type: 'holdStart' }
  /** If both seats are ready, the battle starts at this time. Otherwise it starts once they are. */
  | { type: 'releaseStart'; at: number }
  | { type: 'unrate' }
  | { type: 'cancel' }
  | { type: 'abandon' }
  | { type: 'fail' };

/** What `transition` needs to know beside the record. */
export interface CommandContext {
  now: number;
  tick: number;
  /** What the game's rules say of the battle so far. */
  outcome: Outcome | null;
  /** In a solo battle, its result if the player left now. */
  outcomeOnLeaving?: Outcome | null;
  /** The seats whose live input has been played. */
  inputSeats?: Seat[];
  /** The turn that the battle has reached. A seat that it does not ask has null as its default. */
  turn?: { number: number; seconds: number; defaults: BySeat<unknown> } | null;
}
