import { EventEmitter } from 'node:events';
import { resolveRules, type Catalogue } from '../../../shared/engine/catalogue.ts';
import type { Answers } from '../../../shared/protocol/events.ts';
import type { Lobby, QueuePlace } from '../../../shared/protocol/lobby.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import type { Log } from '../../lib/log.ts';
import type { MatchManager } from '../matches/match-manager.ts';
import { newSeat, requireSeat } from '../matches/lifecycle.ts';
import type { MatchActions } from '../matches/match-actions.ts';
import { newSeries, openMatch } from '../matches/new-match.ts';
import { isReady, shouldSwapSeats } from '../matches/seats.ts';
import type { Players } from '../players/index.ts';
import type { Presence } from '../presence/index.ts';
import { startPeriodicTask } from '../../lib/periodic-task.ts';
import type { Ratings } from '../ratings/ratings.ts';
import { valueOrThrow } from '../../lib/request-error.ts';
import { dequeue, type QueueRecord, type QueueStore } from '../../store/queue-store.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import { pairUp } from './pairing.ts';

const PULSE_MS = 1000;
const OFFER_BOT_AFTER_MS = 15_000;
/** Long enough for bad Wi-Fi or a restart, and short enough that nobody returns to a surprise. */
const KEEP_OFFLINE_MS = 30_000;
const PREPARE_MS = 180_000;

type Terms = Pick<QueueRecord, 'game' | 'rules'>;

interface Entry extends QueueRecord {
  /** The same for everyone in one queue. */
  key: string;
  rating: number;
  seenAt: number;
}

interface Dependencies {
  store: QueueStore;
  games: Catalogue;
  matchManager: MatchManager;
  matches: MatchActions;
  players: Players;
  presence: Presence;
  ratings: Ratings;
  log: Log;
}

const keyOf = ({ game, rules }: Terms): string => JSON.stringify([game, rules.name, rules.values]);

/** Quick match. A player waits in one queue at a time, however many tabs they have. */
export class Queue extends EventEmitter<{ change: [playerId: string, pairedIn?: string] }> {
  private readonly entries = new Map<string, Entry>();
  private readonly locks = new KeyedMutex();
  private stopPulse: (() => Promise<void>) | undefined;

  constructor(private readonly deps: Dependencies) {
    super();
  }

  async start(): Promise<void> {
    for (const record of await this.deps.store.all()) await this.hold(record);
    this.stopPulse = startPeriodicTask(
      PULSE_MS,
      () => this.withLock(() => this.pulse()),
      this.deps.log,
    );
  }

  async stop(): Promise<void> {
    await this.stopPulse?.();
    await this.locks.drain();
  }

  placeOf(playerId: string): QueuePlace | null {
    const entry = this.entries.get(playerId);
    if (!entry) return null;
    const { game, rules, bestOf, since } = entry;
    const times = { since, offerBotAt: since + OFFER_BOT_AFTER_MS, now: Date.now() };
    return { game, rules, bestOf, rated: this.isRated(entry), ...times };
  }

  /** The queues of presets in which somebody waits online. */
  census(): Lobby['queues'] {
    return this.queues().flatMap(([first, ...rest]) =>
      first && first.rules.name !== 'custom'
        ? { game: first.game, rules: first.rules.name, waiting: rest.length + 1 }
        : [],
    );
  }

  async join(playerId: string, request: RequestBody<'queue:join'>): Promise<Answers['queue:join']> {
    const terms = this.termsOf(request);
    const answer = await this.withLock(async () => {
      const matchId = this.pendingMatch(playerId, terms);
      if (matchId) return { matchId };
      this.deps.matches.requireBelowMatchLimit(playerId);
      const held = this.entries.get(playerId);
      const since = held?.key === keyOf(terms) ? held.since : Date.now();
      const record = { ...terms, playerId, since, bestOf: request.bestOf ?? 1 };
      await this.deps.store.put(record);
      await this.hold(record);
      return {};
    });
    this.withLock(() => this.pairAll()).catch((error: unknown) =>
      this.deps.log.error({ err: error }, 'could not pair a queue'),
    );
    return answer;
  }

  /** Without a request, it leaves whichever queue the player is in. */
  async leave(playerId: string, request?: RequestBody<'queue:leave'>): Promise<object> {
    const key = request && keyOf(this.termsOf(request));
    await this.withLock(async () => {
      const held = this.entries.get(playerId);
      if (held && (key ?? held.key) === held.key) await this.drop([playerId]);
    });
    return {};
  }

  termsOf(request: RequestBody<'queue:leave'>): Terms {
    const game = valueOrThrow(this.deps.games.find(request.game));
    const rules = valueOrThrow(resolveRules(game, request.rules, game.competitivePreset));
    return { game: game.id, rules };
  }

  private isRated({ game, rules }: Terms): boolean {
    return valueOrThrow(this.deps.games.find(game)).competitivePreset === rules.name;
  }

  /** A second tab may ask just after the first was paired, and must not get a second match. */
  private pendingMatch(playerId: string, terms: Terms): string | undefined {
    const owed = this.deps.matchManager.active
      .of(playerId)
      .find(
        ({ record }) =>
          record.quick &&
          !isReady(record, requireSeat(record, playerId)) &&
          keyOf(record) === keyOf(terms),
      );
    return owed?.record.id;
  }

  private withLock<Value>(task: () => Promise<Value>): Promise<Value> {
    return this.locks.run('queue', task);
  }

  private async hold(record: QueueRecord): Promise<void> {
    const { playerId, game } = record;
    const rating = await this.deps.ratings.rating(playerId, game);
    this.entries.set(playerId, { ...record, key: keyOf(record), rating, seenAt: Date.now() });
    this.announce(playerId);
  }

  private async drop(playerIds: string[]): Promise<void> {
    await this.deps.store.remove(playerIds);
    this.forget(playerIds);
  }

  private forget(playerIds: string[], pairedIn?: string): void {
    for (const playerId of playerIds) {
      this.entries.delete(playerId);
      this.announce(playerId, pairedIn);
    }
  }

  /** After the acknowledgement. */
  private announce(playerId: string, pairedIn?: string): void {
    setImmediate(() => this.emit('change', playerId, pairedIn));
  }

  private queues(): Entry[][] {
    const byKey = new Map<string, Entry[]>();
    for (const entry of this.entries.values()) {
      if (!this.deps.presence.isOnline(entry.playerId)) continue;
      const queue = byKey.get(entry.key) ?? [];
      queue.push(entry);
      byKey.set(entry.key, queue);
    }
    return [...byKey.values()];
  }

  private async pulse(): Promise<void> {
    const now = Date.now();
    const gone: string[] = [];
    for (const entry of this.entries.values()) {
      if (this.deps.presence.isOnline(entry.playerId)) entry.seenAt = now;
      else if (now - entry.seenAt > KEEP_OFFLINE_MS) gone.push(entry.playerId);
    }
    if (gone.length > 0) await this.drop(gone);
    await this.pairAll();
  }

  private async pairAll(): Promise<void> {
    const pairs = this.queues().flatMap((queue) => pairUp(queue, Date.now()));
    await Promise.all(pairs.map(([first, second]) => this.pair(first, second)));
  }

  private async pair(first: Entry, second: Entry): Promise<void> {
    const { games, matchManager, players } = this.deps;
    const terms = {
      rules: first.rules,
      prepareMs: PREPARE_MS,
      quick: true,
      rated: this.isRated(first),
      // Nobody is held to a longer series than they asked for.
      series: newSeries(first.bestOf < second.bestOf ? first.bestOf : second.bestOf),
    };
    const game = valueOrThrow(games.find(first.game));
    const [left, right] = shouldSwapSeats(game) ? [second, first] : [first, second];
    const match = openMatch(game, terms, [
      newSeat(await players.find(left.playerId)),
      newSeat(await players.find(right.playerId)),
    ]);
    const playerIds = [first.playerId, second.playerId];
    await matchManager.add(match, dequeue(playerIds));
    this.forget(playerIds, match.id);
  }
}
