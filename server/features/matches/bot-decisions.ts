import type { BotLevel } from '../../../shared/engine/game.ts';
import type { Seat } from '../../../shared/engine/seat.ts';
import { newSeed } from '../../lib/ids.ts';
import type { Log } from '../../lib/log.ts';
import { botSearch } from './bot-search.ts';
import type { MatchManager } from './match-manager.ts';
import { checkedDecision, type MatchState } from './match-state.ts';
import { awaitedSeats, humanIdsIn } from './seats.ts';

/** Has house bots make their decisions, in worker threads so that no search delays a tick. */
export class BotDecisions {
  /** The match, turn and seat of each decision that is under way. */
  private readonly pending = new Set<string>();
  private isStopped = false;

  constructor(
    private readonly matchManager: MatchManager,
    private readonly log: Log,
  ) {}

  /** Starts each decision that a match awaits from a bot, unless it is under way already. */
  request(state: MatchState): void {
    const { id, turn, seats } = state.record;
    if (turn === null || this.isStopped) return;
    for (const seat of awaitedSeats(state.record)) {
      const [level, key] = [seats[seat]?.botLevel, `${id} ${turn} ${seat}`];
      if (!level || this.pending.has(key)) continue;
      this.pending.add(key);
      void this.decide(state, turn, seat, level).finally(() => this.pending.delete(key));
    }
  }

  stop(): Promise<void> {
    this.isStopped = true;
    return Promise.resolve();
  }

  private async decide(
    state: MatchState,
    turn: number,
    seat: Seat,
    level: BotLevel,
  ): Promise<void> {
    const { id, rules, seats } = state.record;
    // While the bot waits or searches, the opponent may resign or the deadline pass.
    const isOpen = (): boolean =>
      !this.isStopped && this.matchManager.active.get(id)?.record.turn === turn;
    const logError = (message: string, error: unknown): void => {
      if (isOpen()) this.log.error({ err: error, matchId: id }, message);
    };
    const offer = state.simulation?.turn()?.offer;
    const bot = { rules: rules.values, seat, level };
    // A bot that fails plays the default, so that nobody waits for it until the deadline.
    const raw = await botSearch
      .run('decide', [state.game, offer, bot, newSeed()], {
        priority: 'urgent',
        owner: humanIdsIn(state.record)[0] ?? state.record.tournamentId ?? id,
        isNeeded: isOpen,
      })
      .catch((error: unknown) => {
        logError('a bot could not decide', error);
        return seats[seat]?.standby;
      });
    if (!isOpen()) return;
    const decision = checkedDecision(state, seat, raw);
    await this.matchManager
      .apply(id, { type: 'decide', seat, turn, decision })
      .catch((error: unknown) => logError("could not store a bot's decision", error));
  }
}
