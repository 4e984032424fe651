import type { Log } from '../../lib/log.ts';
import { timeLostSince } from '../../lib/outage-detector.ts';
import { shardOf } from '../../lib/shards.ts';
import type { Checkpoint, CheckpointStore } from '../../store/checkpoint-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { Capacity } from '../capacity/index.ts';
import { BotDecisions } from './bot-decisions.ts';
import { DeadlineMonitor } from './deadline-monitor.ts';
import { MatchEvents } from './match-events.ts';
import { MatchHost } from './match-host.ts';
import type { MatchLoader } from './match-loader.ts';
import { MatchManager } from './match-manager.ts';
import { ticksByShard, type MatchState } from './match-state.ts';

/** A battle that was stopped on purpose goes on as if nothing had happened, if it is this soon. */
const HANDOVER_MS = 1000;
/** Time for clients to reconnect before a battle goes on after a restart. */
const RESTART_PAUSE_MS = 2000;

export interface ShardDependencies {
  loader: MatchLoader;
  checkpoints: CheckpointStore;
  /** How long a match waits for a player who is offline. */
  abandonMs: number;
  log: Log;
}

const isHandover = ({ isFinal, writtenAt }: Checkpoint): boolean =>
  isFinal && Date.now() - writtenAt < HANDOVER_MS;

/** The matches that this node runs: those of the shards that it has claimed. A single server claims all. */
export class MatchShards {
  readonly host: MatchHost;
  readonly events: MatchEvents;
  readonly capacity: Capacity;
  private readonly online = new Set<string>();
  private readonly manager: MatchManager;
  private readonly bots: BotDecisions;
  private readonly deadlines: DeadlineMonitor;

  constructor(private readonly deps: ShardDependencies) {
    this.manager = new MatchManager(deps.loader, deps.log);
    this.capacity = new Capacity(this.manager.active);
    this.host = new MatchHost(this.manager, this.online, this.capacity);
    this.events = new MatchEvents(this.manager, this.online);
    this.bots = new BotDecisions(this.manager, deps.log);
    this.deadlines = new DeadlineMonitor(this.manager, this.bots, this.online, deps);
    this.manager.on('change', (state) => this.bots.request(state));
    this.manager.on('stored', ({ id }) => this.capacity.changed(id));
    // A match that the leader has stored is only announced.
    this.manager.on('change', ({ record }) => this.capacity.changed(record.id));
    this.manager.on('tick', (_state, _tick, lateMs) => this.capacity.ticked(lateMs));
  }

  get claimed(): number[] {
    return [...this.manager.shards];
  }

  /** Of the unfinished matches. */
  get records(): MatchRecord[] {
    return this.manager.active.all().map(({ record }) => record);
  }

  /** Loads the shards' matches and resumes them. After a restart, every client must first reconnect. */
  async claim(shards: readonly number[], { isRestart = false } = {}): Promise<void> {
    const { manager } = this;
    const checkpointOf = await this.deps.checkpoints.read();
    const handedOver = new Set(
      shards.filter((shard) => !isRestart && isHandover(checkpointOf(shard))),
    );
    const states = await this.deps.loader.unfinished(shards, checkpointOf);
    for (const {
      record: { id },
      inputBuffer,
    } of states) {
      if (inputBuffer)
        inputBuffer.resumeAt = checkpointOf(shardOf(id)).battles.get(id)?.resumeAt ?? 0;
    }

    // Nothing is awaited until the extensions are queued, so no deadline can pass before them.
    manager.resume(shards, states, isRestart ? performance.now() + RESTART_PAUSE_MS : undefined);
    const interrupted = states.filter(({ record }) => !handedOver.has(shardOf(record.id)));
    const lostMs = ({ record }: MatchState): number =>
      timeLostSince(Math.max(checkpointOf(shardOf(record.id)).writtenAt, record.createdAt));
    await Promise.all([this.deadlines.giveBack(interrupted, lostMs), this.deadlines.checkpoint()]);
    this.deadlines.start();
  }

  /** Stops the shards' matches, and stores how far each has come. */
  async release(shards: readonly number[]): Promise<void> {
    await this.deps.checkpoints.save(ticksByShard(await this.manager.release(shards)), true);
  }

  setOnline(playerId: string, isOnline: boolean): void {
    if (isOnline === this.online.has(playerId)) return;
    if (isOnline) this.online.add(playerId);
    else this.online.delete(playerId);
    this.events.emitPresenceOf(playerId);
  }

  /** Everyone else is offline. */
  setAllOnline(playerIds: string[]): void {
    const online = new Set(playerIds);
    for (const id of new Set([...this.online, ...online])) this.setOnline(id, online.has(id));
  }

  async stop(): Promise<void> {
    await this.deadlines.stop();
    await this.bots.stop();
    // If this fails, whoever runs the matches next only plays a few ticks twice.
    await this.release(this.claimed).catch((error: unknown) =>
      this.deps.log.error({ err: error }, 'cannot write to the database'),
    );
    this.manager.stop();
  }
}
