import type { Seat } from '../../shared/engine/seat.ts';
import { hasEnded, isBeforeBattle, type Match } from '../../shared/protocol/match.ts';
import type { Connection } from './connection.ts';
import { MusterError } from './error.ts';

export interface Turn {
  match: Match;
  seat: Seat;
  /** The game before this one in a series. */
  previous: Match | null;
}

/** Returns a loadout or, if `match.turn` is set, a decision. It may return a promise of either. */
export type Strategy = (turn: Turn) => unknown;

/** Whether the time is over for the loadout or decision that was due in `asked`. */
export const isTooLate = (asked: Match, latest: Match): boolean =>
  asked.turn ? latest.tick > asked.tick || hasEnded(latest.phase) : !isBeforeBattle(latest.phase);

/** A seat that is away is not waited for, but it has not decided either and still may. */
const mayDecide = ({ turn, seats }: Match, seat: Seat): boolean =>
  Boolean(turn?.waitingFor.includes(seat)) || Boolean(seats[seat]?.away);

/** Asks a strategy once for a game's loadout and once for each turn, and sends its answers. */
export class StrategyRunner {
  private latest: Match | undefined;
  private hasAskedForLoadout = false;
  private lastAskedTurn = -Infinity;
  private isReturning = false;
  private hasFailed = false;

  constructor(
    private readonly connection: Connection,
    private readonly strategy: Strategy,
    private readonly onError: (error: unknown) => void,
  ) {}

  update(turn: Turn): void {
    const { match, seat } = turn;
    this.latest = match;
    if (this.hasFailed) return;
    if (match.seats[seat]?.away) this.comeBack(match.id);
    if (isBeforeBattle(match.phase) && !this.hasAskedForLoadout) {
      this.hasAskedForLoadout = true;
      void this.answer(turn);
    } else if (match.turn && match.turn.number > this.lastAskedTurn && mayDecide(match, seat)) {
      this.lastAskedTurn = match.turn.number;
      void this.answer(turn);
    }
  }

  private async answer(turn: Turn): Promise<void> {
    const { id: matchId, turn: open } = turn.match;
    try {
      const answer: unknown = await this.strategy(turn);
      const sent = open
        ? this.connection.request('match:decide', { matchId, turn: open.number, decision: answer })
        : this.connection.request('match:submit', { matchId, loadout: answer });
      await sent.catch((error: unknown) => {
        // The answer came too late. The match itself shows what happened instead.
        if (!(error instanceof MusterError && error.code === 'ERR_WRONG_PHASE')) throw error;
      });
    } catch (error) {
      // An error in the strategy no longer matters once its time is over.
      if (this.latest && isTooLate(turn.match, this.latest)) return;
      this.hasFailed = true;
      this.onError(error);
    }
  }

  /** If this fails, the next update that shows the seat as away tries again. */
  private comeBack(matchId: string): void {
    if (this.isReturning) return;
    this.isReturning = true;
    void this.connection
      .request('match:return', { matchId })
      .catch(() => undefined)
      .finally(() => (this.isReturning = false));
  }
}
