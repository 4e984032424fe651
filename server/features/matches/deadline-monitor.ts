import { EventEmitter } from 'node:events';
import type { Log } from '../../lib/log.ts';
import type { Presence } from '../presence/index.ts';
import { startPeriodicTask } from '../../lib/periodic-task.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { MatchStore } from '../../store/match-store.ts';
import type { MatchManager } from './match-manager.ts';
import type { MatchState } from './match-state.ts';
import { hasPlayerOnline, inviteeOf, isPausedBattle } from './seats.ts';

const PULSE_MS = 1000;
/** A longer gap between pulses is an outage: the laptop slept, or the disk took no writes. */
const OUTAGE_MS = 4000;
/** Added to every deadline after an outage, for clients to reconnect. */
const GRACE_MS = 5000;
/** For this long the link of a called-off match still says what happened. */
const KEEP_CALLED_OFF_MS = 24 * 3600_000;
const PURGE_EVERY_MS = 3600_000;

/**
 * After a `restart` every client must reconnect. In a `takeover` from a node that died, only its own
 * must. A `handover` is over before anyone notices.
 */
export type RecoveryKind = 'restart' | 'takeover' | 'handover';

/** What time does to matches: deadlines, outages, abandonment and checkpoints. */
export class DeadlineMonitor extends EventEmitter<{ outage: [byMs: number] }> {
  private lastPulseAt = 0;
  private nextPurgeAt = 0;
  private unattendedSince = new Map<string, number>();
  private stopPulse: (() => Promise<void>) | undefined;

  constructor(
    private readonly matchManager: MatchManager,
    private readonly store: MatchStore,
    private readonly presence: Presence,
    private readonly abandonMs: number,
    private readonly hasOtherDeadlines: () => boolean,
    private readonly log: Log,
  ) {
    super();
  }

  /** Gives the time by which deadlines moved. */
  async start(kind: RecoveryKind): Promise<number> {
    this.lastPulseAt = (await this.store.lastHeartbeat()) ?? Date.now();
    await this.matchManager.recover(kind === 'restart');
    if (kind !== 'handover') this.matchManager.countDownToResume();
    const outageMs = await this.extendAfterOutage(Date.now());
    this.stopPulse = startPeriodicTask(PULSE_MS, () => this.pulse(), this.log);
    return outageMs;
  }

  async stop(): Promise<void> {
    await this.stopPulse?.();
  }

  private async pulse(): Promise<void> {
    const now = Date.now();
    if (now - this.lastPulseAt > OUTAGE_MS) {
      this.matchManager.countDownToResume();
      this.emit('outage', await this.extendAfterOutage(now));
    }
    // First, so that no deadline runs out while submissions cannot be stored.
    if (this.matchManager.active.size > 0 || this.hasOtherDeadlines())
      await this.matchManager.checkpoint();
    this.lastPulseAt = Math.max(this.lastPulseAt, now);

    const matches = this.matchManager.active.all();
    // Decided battles settle at once; one is still here only if that write failed.
    const due = matches.filter(
      ({ record, simulation }) => (record.deadline ?? Infinity) <= now || simulation?.outcome(),
    );
    await Promise.all([
      ...due.map(({ record }) => this.matchManager.applyOrLog(record.id, { type: 'settle' })),
      ...this.abandoned(matches, now).map((id) =>
        this.matchManager.applyOrLog(id, { type: 'abandon' }),
      ),
    ]);
    if (now >= this.nextPurgeAt) {
      this.nextPurgeAt = now + PURGE_EVERY_MS;
      await this.store.deleteAbortedBefore(now - KEEP_CALLED_OFF_MS);
    }
  }

  private async extendAfterOutage(now: number): Promise<number> {
    const byMs = Math.max(0, now - this.lastPulseAt) + GRACE_MS;
    const timed = this.matchManager.active.all().filter(({ record }) => record.deadline !== null);
    await Promise.all(
      timed.map(({ record }) => this.matchManager.apply(record.id, { type: 'extend', byMs })),
    );
    // Not `now`: if this took long, it would count as the next outage.
    this.lastPulseAt = Date.now();
    this.unattendedSince.clear();
    return byMs;
  }

  /** It waits for someone who is offline: its host, the player of a paused battle, or a rematch's guest. */
  private isUnattended(record: MatchRecord): boolean {
    const invitee = inviteeOf(record);
    if (invitee !== undefined && !this.presence.isOnline(invitee)) return true;
    const isWaiting = record.phase === 'waiting' || isPausedBattle(record);
    return isWaiting && !hasPlayerOnline(record, this.presence);
  }

  /** Matches that have long been unattended. */
  private abandoned(matches: MatchState[], now: number): string[] {
    const unattended = matches.filter(({ record }) => this.isUnattended(record));
    this.unattendedSince = new Map(
      unattended.map(({ record: { id } }) => [id, this.unattendedSince.get(id) ?? now]),
    );
    return [...this.unattendedSince].flatMap(([id, since]) =>
      now - since >= this.abandonMs ? id : [],
    );
  }
}
