import { EventEmitter } from 'node:events';
import type { Log } from '../../lib/log.ts';
import type { OnlineIds } from '../presence/index.ts';
import { startPeriodicTask } from '../../lib/periodic-task.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { MatchStore } from '../../store/match-store.ts';
import type { BotDecisions } from './bot-decisions.ts';
import type { MatchManager } from './match-manager.ts';
import type { MatchState } from './match-state.ts';
import { hasPlayerOnline, inviteeOf, isPausedBattle } from './seats.ts';

const CHECK_EVERY_MS = 1000;
/** A longer gap between checks is an outage: the laptop slept, or the disk took no writes. */
const OUTAGE_MS = 4000;
/** Added to every deadline after an outage, for clients to reconnect. */
const GRACE_MS = 5000;
/** An aborted match is kept this long, so that its link can still say what happened. */
const KEEP_ABORTED_MS = 24 * 3600_000;
const PURGE_EVERY_MS = 3600_000;

/**
 * Why matches are being recovered. After a `restart` every client must reconnect. After a `takeover`
 * from a node that died, only that node's clients must. In a planned `handover` none loses its connection.
 */
export type RecoveryKind = 'restart' | 'takeover' | 'handover';

export interface DeadlineOptions {
  /** How long a match waits for a player who is offline. */
  abandonMs: number;
  /** Whether something else, such as a tournament's break, needs outages to be measured. */
  hasOtherDeadlines: () => Promise<boolean>;
  log: Log;
}

/** A battle that is decided, or reaches a turn, is settled at once unless that write fails. */
const hasStoppedUnsettled = ({ record, simulation }: MatchState): boolean =>
  record.turn === null && Boolean(simulation?.outcome() ?? simulation?.turn());

/** Once a second, enforces deadlines, and ends the matches whose players have stayed offline. */
export class DeadlineMonitor extends EventEmitter<{ outage: [byMs: number] }> {
  private lastCheckAt = 0;
  private nextPurgeAt = 0;
  private unattendedSince = new Map<string, number>();
  private stopChecking: (() => Promise<void>) | undefined;

  constructor(
    private readonly matchManager: MatchManager,
    private readonly bots: BotDecisions,
    private readonly store: MatchStore,
    private readonly online: OnlineIds,
    private readonly options: DeadlineOptions,
  ) {
    super();
  }

  /** Returns the time by which deadlines were moved. */
  async start(kind: RecoveryKind): Promise<number> {
    this.lastCheckAt = (await this.store.lastHeartbeat()) ?? Date.now();
    await this.matchManager.recover(kind === 'restart');
    if (kind !== 'handover') this.matchManager.countDownToResume();
    const outageMs = await this.extendAfterOutage(Date.now());
    this.stopChecking = startPeriodicTask(CHECK_EVERY_MS, () => this.check(), this.options.log);
    return outageMs;
  }

  async stop(): Promise<void> {
    await this.stopChecking?.();
  }

  /** When an outage began, if its `outage` event is yet to come. */
  get unreportedOutageAt(): number | null {
    return Date.now() - this.lastCheckAt > OUTAGE_MS ? this.lastCheckAt : null;
  }

  private async check(): Promise<void> {
    const now = Date.now();
    if (now - this.lastCheckAt > OUTAGE_MS) {
      this.matchManager.countDownToResume();
      await this.extendAfterOutage(now);
    }
    // This write comes first and may throw, so no deadline passes while submissions cannot be stored.
    if (this.matchManager.active.size > 0 || (await this.options.hasOtherDeadlines()))
      await this.matchManager.checkpoint();
    this.lastCheckAt = Math.max(this.lastCheckAt, now);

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
    if (now >= this.nextPurgeAt) {
      this.nextPurgeAt = now + PURGE_EVERY_MS;
      await this.store.deleteAbortedBefore(now - KEEP_ABORTED_MS);
    }
  }

  private async extendAfterOutage(now: number): Promise<number> {
    const byMs = Math.max(0, now - this.lastCheckAt) + GRACE_MS;
    const timed = this.matchManager.active.all().filter(({ record }) => record.deadline !== null);
    await Promise.all(
      timed.map(({ record }) => this.matchManager.apply(record.id, { type: 'extend', byMs })),
    );
    // Not `now`: if this took long, it would count as the next outage.
    this.lastCheckAt = Date.now();
    this.unattendedSince.clear();
    this.emit('outage', byMs);
    return byMs;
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
