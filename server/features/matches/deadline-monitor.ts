import type { Log } from '../../lib/log.ts';
import { HEARTBEAT_MS, OutageDetector } from '../../lib/outage-detector.ts';
import { startPeriodicTask } from '../../lib/periodic-task.ts';
import type { CheckpointStore } from '../../store/checkpoint-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { OnlineIds } from '../presence/index.ts';
import type { BotDecisions } from './bot-decisions.ts';
import type { MatchManager } from './match-manager.ts';
import { ticksByShard, type MatchState } from './match-state.ts';
import { hasPlayerOnline, inviteeOf, isPausedBattle } from './seats.ts';

interface Options {
  checkpoints: CheckpointStore;
  abandonMs: number;
  log: Log;
}

/** A battle that is decided, or reaches a turn, is settled at once unless that write fails. */
const hasStoppedUnsettled = ({ record, simulation }: MatchState): boolean =>
  record.turn === null && Boolean(simulation?.outcome() ?? simulation?.turn());

/** Once a second, stores a checkpoint, enforces deadlines, and ends the matches whose players stay offline. */
export class DeadlineMonitor {
  private unattendedSince = new Map<string, number>();
  private stopChecking: (() => Promise<void>) | undefined;

  constructor(
    private readonly matchManager: MatchManager,
    private readonly bots: BotDecisions,
    private readonly online: OnlineIds,
    private readonly options: Options,
  ) {}

  start(): void {
    if (this.stopChecking) return;
    const outages = new OutageDetector(
      () => this.checkpoint(),
      (lostMs) => this.giveBack(this.matchManager.active.all(), () => lostMs),
    );
    // The checkpoint comes first and may throw, so no deadline passes while submissions cannot be stored.
    const check = async (): Promise<void> => this.enforce(await outages.beat());
    this.stopChecking = startPeriodicTask(HEARTBEAT_MS, check, this.options.log);
  }

  async stop(): Promise<void> {
    await this.stopChecking?.();
  }

  checkpoint(): Promise<void> {
    return this.options.checkpoints.save(ticksByShard(this.matchManager.active.all()));
  }

  /** After an outage, extends the deadlines of these matches and lets their players get ready. */
  async giveBack(states: MatchState[], lostMs: (state: MatchState) => number): Promise<void> {
    this.matchManager.countDownToResume(states);
    for (const { record } of states) this.unattendedSince.delete(record.id);
    await Promise.all(
      states
        .filter(({ record }) => record.deadline !== null)
        .map((state) =>
          this.matchManager.apply(state.record.id, { type: 'extend', byMs: lostMs(state) }),
        ),
    );
  }

  private async enforce(now: number): Promise<void> {
    const matches = this.matchManager.active.all();
    const due = matches.filter(
      (state) => (state.record.deadline ?? Infinity) <= now || hasStoppedUnsettled(state),
    );
    // A bot is asked when its turn opens. This asks again after a restart or a failed write.
    for (const state of matches) this.bots.request(state);
    await Promise.all([
      ...due.map(({ record }) => this.matchManager.applyOrLog(record.id, { type: 'settle' })),
      ...this.abandoned(matches, now).map((id) =>
        this.matchManager.applyOrLog(id, { type: 'abandon' }),
      ),
    ]);
  }

  /** Whether it waits for someone offline: its host, the player of a paused battle, or a rematch's invitee. */
  private isUnattended(record: MatchRecord): boolean {
    const invitee = inviteeOf(record);
    if (invitee !== undefined && !this.online.has(invitee)) return true;
    const isWaiting = record.phase === 'waiting' || isPausedBattle(record);
    return isWaiting && !hasPlayerOnline(record, this.online);
  }

  /** The ids of the matches that have been unattended for `abandonMs`. */
  private abandoned(matches: MatchState[], now: number): string[] {
    const unattended = matches.filter(({ record }) => this.isUnattended(record));
    this.unattendedSince = new Map(
      unattended.map(({ record: { id } }) => [id, this.unattendedSince.get(id) ?? now]),
    );
    return [...this.unattendedSince].flatMap(([id, since]) =>
      now - since >= this.options.abandonMs ? id : [],
    );
  }
}
