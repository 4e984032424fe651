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
import { isPausedBattle } from './seats.ts';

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
    // A match that the leader has stored comes with no `stored` event.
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
    const { checkpoints, loader } = this.deps;
    const checkpointOfShard = await checkpoints.read();
    const checkpointOf = ({ id }: MatchRecord): Checkpoint => checkpointOfShard(shardOf(id));
    const lostMs = ({ record }: MatchState): number =>
      timeLostSince(Math.max(checkpointOf(record).writtenAt, record.createdAt));
    const records = await loader.unfinished(shards);
    // Clients that are connected get each shard as soon as it is ready.
    for (const group of isRestart ? [shards] : shards.map((shard) => [shard])) {
      const states: MatchState[] = [];
      // One at a time, which leaves the database's other connections to the battles that are running.
      for (const record of records.filter(({ id }) => group.includes(shardOf(id))))
        states.push(await loader.recover(record, checkpointOf(record)));
      const interrupted = states.filter(
        ({ record }) => isRestart || !isHandover(checkpointOf(record)),
      );
      // The extensions are queued at once, so no deadline can pass before them.
      this.manager.resume(
        group,
        states,
        isRestart ? performance.now() + RESTART_PAUSE_MS : undefined,
      );
      await this.deadlines.giveBack(interrupted, lostMs);
      this.deadlines.start();
    }
    await this.deadlines.checkpoint();
  }

  /** Stops the shards' matches, and stores how far each has come. */
  async release(shards: readonly number[]): Promise<void> {
    const { checkpoints, loader } = this.deps;
    const states = await this.manager.release(shards);
    // The next owner plays the inputs that were accepted here.
    const inputWrites = states.flatMap(({ record, inputBuffer }) =>
      inputBuffer && !isPausedBattle(record)
        ? inputBuffer.unplayed().map((inputs) => loader.inputs.save(record.id, inputs))
        : [],
    );
    await Promise.all([...inputWrites, checkpoints.save(ticksByShard(states), true)]);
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

  /** After a start that failed there is nothing new to store. */
  async stop({ hasRun = true } = {}): Promise<void> {
    await this.deadlines.stop();
    await this.bots.stop();
    // If this fails, whoever runs the matches next only plays a few ticks twice.
    await (hasRun ? this.release(this.claimed) : this.manager.release(this.claimed)).catch(
      (error: unknown) => this.deps.log.error({ err: error }, 'cannot write to the database'),
    );
    this.manager.stop();
  }
}
