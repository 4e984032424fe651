import type { BotLevel } from '../../../shared/engine/game.ts';
import type { Seat } from '../../../shared/engine/seat.ts';
import { newSeed } from '../../lib/ids.ts';
import type { Log } from '../../lib/log.ts';
import { WorkerPool } from '../../lib/worker-pool.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { BotTask } from './bot-worker.ts';
import type { Command } from './commands.ts';
import type { MatchManager } from './match-manager.ts';
import { checkedDecision, type MatchState } from './match-state.ts';
import { awaitedSeats } from './seats.ts';

/** Has house bots make their decisions, in worker threads so that no search delays a tick. */
export class BotDecisions {
  private readonly pool = new WorkerPool<BotTask, unknown>('server/features/matches/bot-worker');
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
    return this.pool.stop();
  }

  private async decide(
    state: MatchState,
    turn: number,
    seat: Seat,
    level: BotLevel,
  ): Promise<void> {
    const { id, seats } = state.record;
    // A bot that fails plays the default, so that nobody waits for it until the deadline.
    const raw = await this.search(state, seat, level).catch((error: unknown) => {
      if (!this.isStopped) this.log.error({ err: error, matchId: id }, 'a bot could not decide');
      return seats[seat]?.standby;
    });
    if (this.isStopped) return;
    // Meanwhile the opponent may have resigned, or the deadline passed.
    const command = (record: MatchRecord): Command =>
      record.turn === turn
        ? { type: 'decide', seat, turn, decision: checkedDecision(state, seat, raw) }
        : { type: 'settle' };
    await this.matchManager
      .apply(id, command)
      .catch((error: unknown) =>
        this.log.error({ err: error, matchId: id }, "could not store a bot's decision"),
      );
  }

  private search(
    { record, simulation }: MatchState,
    seat: Seat,
    level: BotLevel,
  ): Promise<unknown> {
    const { game, gameVersion, rules } = record;
    const offer = simulation?.turn()?.offer;
    return this.pool.run({
      game,
      gameVersion,
      rules: rules.values,
      offer,
      seat,
      level,
      seed: newSeed(),
    });
  }
}
