import { EventEmitter } from 'node:events';
import { resolveRules, type Catalogue } from '../../../shared/engine/catalogue.ts';
import type { Answers } from '../../../shared/protocol/events.ts';
import type { Lobby, QueuePlace } from '../../../shared/protocol/lobby.ts';
import type { RequestBody } from '../../../shared/protocol/requests.ts';
import type { Log } from '../../lib/log.ts';
import type { Players } from '../players/index.ts';
import { startPeriodicTask } from '../../lib/periodic-task.ts';
import type { Ratings } from '../ratings/index.ts';
import { hasCode, valueOrThrow } from '../../lib/request-error.ts';
import { dequeue, type QueueRecord, type QueueStore } from '../../store/queue-store.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import { pairUp } from './pairing.ts';
import {
  isReady,
  newSeat,
  newSeries,
  openMatch,
  requireSeat,
  shouldSwapSeats,
} from '../matches/index.ts';
import type { GameAndRules, MatchActions, Matches, MatchIndex } from '../matches/index.ts';
import { trackOnline, type OnlineIds, type Presence } from '../presence/index.ts';

const PAIR_EVERY_MS = 1000;
const OFFER_BOT_AFTER_MS = 15_000;
/** An offline player keeps their place this long: enough for bad Wi-Fi or a restart. */
const KEEP_OFFLINE_MS = 30_000;
const PREPARE_MS = 180_000;

interface Entry extends QueueRecord {
  /** The same for everyone in one queue. */
  key: string;
  rating: number;
  seenAt: number;
}

interface Dependencies {
  store: QueueStore;
  games: Catalogue;
  matches: Matches;
  matchIndex: MatchIndex;
  matchActions: MatchActions;
  players: Players;
  presence: Presence;
  ratings: Ratings;
  log: Log;
}

const keyOf = ({ game, rules }: GameAndRules): string =>
  JSON.stringify([game, rules.name, rules.values]);

/** Which queue a request names. The rules default to the game's competitive preset. */
export function gameAndRulesOf(
  games: Catalogue,
  request: RequestBody<'queue:leave'>,
): GameAndRules {
  const game = valueOrThrow(games.find(request.game));
  const rules = valueOrThrow(resolveRules(game, request.rules, game.competitivePreset));
  return { game: game.id, rules };
}

interface QueueEvents {
  /** `matchId` is set when the player has left the queue by being paired. */
  change: [playerId: string, place: QueuePlace | null, matchId?: string];
}

/** Matchmaking for quick matches. A player waits in one queue at a time, however many tabs they have. */
export class Queue extends EventEmitter<QueueEvents> {
  private readonly entries = new Map<string, Entry>();
  private readonly locks = new KeyedMutex();
  private readonly online: OnlineIds;
  private isOverloaded = false;
  private stopPairing: (() => Promise<void>) | undefined;

  constructor(private readonly deps: Dependencies) {
    super();
    this.online = trackOnline(deps.presence);
  }

  async start(): Promise<void> {
    for (const record of await this.deps.store.all()) await this.addEntry(record);
    this.stopPairing = startPeriodicTask(
      PAIR_EVERY_MS,
      () => this.withLock(() => this.dropOfflineAndPair()),
      this.deps.log,
    );
  }

  async stop(): Promise<void> {
    await this.stopPairing?.();
    await this.locks.drain();
  }

  placeOf(playerId: string): Promise<QueuePlace | null> {
    return Promise.resolve(this.presentPlace(playerId));
  }

  /** For the lobby: the queues of presets in which somebody is waiting and online. */
  listed(): Promise<Lobby['queues']> {
    const listed = this.queues().flatMap(([first, ...rest]) =>
      first && first.rules.name !== 'custom'
        ? { game: first.game, rules: first.rules.name, waiting: rest.length + 1 }
        : [],
    );
    return Promise.resolve(listed);
  }

  async join(playerId: string, request: RequestBody<'queue:join'>): Promise<Answers['queue:join']> {
    const about = gameAndRulesOf(this.deps.games, request);
    const answer = await this.withLock(async () => {
      const matchId = await this.pendingMatch(playerId, about);
      if (matchId) return { matchId };
      await this.deps.matchActions.requireBelowMatchLimit(playerId);
      const entry = this.entries.get(playerId);
      const since = entry?.key === keyOf(about) ? entry.since : Date.now();
      const record = { ...about, playerId, since, bestOf: request.bestOf ?? 1 };
      await this.deps.store.put(record);
      await this.addEntry(record);
      return {};
    });
    this.withLock(() => this.pairAll()).catch((error: unknown) =>
      this.deps.log.error({ err: error }, 'could not pair a queue'),
    );
    return answer;
  }

  /** Without a request, it leaves whichever queue the player is in. */
  async leave(playerId: string, request?: RequestBody<'queue:leave'>): Promise<void> {
    const key = request && keyOf(gameAndRulesOf(this.deps.games, request));
    await this.withLock(async () => {
      const entry = this.entries.get(playerId);
      if (entry && (key ?? entry.key) === entry.key) await this.drop([playerId]);
    });
  }

  private presentPlace(playerId: string): QueuePlace | null {
    const entry = this.entries.get(playerId);
    if (!entry) return null;
    const { game, rules, bestOf, since } = entry;
    const times = { since, offerBotAt: since + OFFER_BOT_AFTER_MS, now: Date.now() };
    return {
      game,
      rules,
      bestOf,
      rated: this.isRated(entry),
      ...times,
      ...(this.isOverloaded && { overloaded: true }),
    };
  }

  private isRated({ game, rules }: GameAndRules): boolean {
    return valueOrThrow(this.deps.games.find(game)).competitivePreset === rules.name;
  }

  /** A second tab may ask just after the first was paired, and must not get a second match. */
  private async pendingMatch(playerId: string, about: GameAndRules): Promise<string | undefined> {
    return (await this.deps.matchIndex.active(playerId)).find(
      (match) =>
        match.quick &&
        !isReady(match, requireSeat(match, playerId)) &&
        keyOf(match) === keyOf(about),
    )?.id;
  }

  private withLock<Value>(task: () => Promise<Value>): Promise<Value> {
    return this.locks.run('queue', task);
  }

  private async addEntry(record: QueueRecord): Promise<void> {
    const { playerId, game } = record;
    const rating = await this.deps.ratings.rating(playerId, game);
    this.entries.set(playerId, { ...record, key: keyOf(record), rating, seenAt: Date.now() });
    this.emitChange(playerId);
  }

  private async drop(playerIds: string[]): Promise<void> {
    await this.deps.store.remove(playerIds);
    this.forget(playerIds);
  }

  private forget(playerIds: string[], matchId?: string): void {
    for (const playerId of playerIds) {
      this.entries.delete(playerId);
      this.emitChange(playerId, matchId);
    }
  }

  /** Deferred, so that the event follows the reply to the request. */
  private emitChange(playerId: string, matchId?: string): void {
    setImmediate(() =>
      this.emit('change', playerId, matchId ? null : this.presentPlace(playerId), matchId),
    );
  }

  private queues(): Entry[][] {
    const byKey = new Map<string, Entry[]>();
    for (const entry of this.entries.values()) {
      if (!this.online.has(entry.playerId)) continue;
      const queue = byKey.get(entry.key) ?? [];
      queue.push(entry);
      byKey.set(entry.key, queue);
    }
    return [...byKey.values()];
  }

  private async dropOfflineAndPair(): Promise<void> {
    const now = Date.now();
    const gone: string[] = [];
    for (const entry of this.entries.values()) {
      if (this.online.has(entry.playerId)) entry.seenAt = now;
      else if (now - entry.seenAt > KEEP_OFFLINE_MS) gone.push(entry.playerId);
    }
    if (gone.length > 0) await this.drop(gone);
    await this.pairAll();
  }

  private async pairAll(): Promise<void> {
    const pairs = this.queues().flatMap((queue) => pairUp(queue, Date.now()));
    const admitted: [Entry, Entry, string][] = [];
    // Whatever room there is goes to those who have waited longest.
    for (const pair of pairs.sort(([a], [b]) => a.since - b.since)) {
      const matchId = await this.admit(pair[0], 1);
      if (matchId === null) break;
      admitted.push([...pair, matchId]);
    }
    await Promise.all(admitted.map((each) => this.pair(...each)));
    await this.noteOverload();
  }

  /** Returns the id for the match, or null if the server has no room. */
  private admit({ game }: Entry, count: number): Promise<string | null> {
    const { games, matches } = this.deps;
    return matches.admit(valueOrThrow(games.find(game)), null, count).catch((error: unknown) => {
      if (hasCode(error, 'ERR_OVERLOADED')) return null;
      throw error;
    });
  }

  /** Even a player who is alone in a queue is told, since the house bot would be refused too. */
  private async noteOverload(): Promise<void> {
    const [entry] = this.entries.values();
    const isOverloaded = entry !== undefined && (await this.admit(entry, 0)) === null;
    if (isOverloaded === this.isOverloaded) return;
    this.isOverloaded = isOverloaded;
    for (const playerId of this.entries.keys()) this.emitChange(playerId);
  }

  private async pair(first: Entry, second: Entry, id: string): Promise<void> {
    const { games, matchIndex, players } = this.deps;
    const settings = {
      rules: first.rules,
      prepareMs: PREPARE_MS,
      quick: true,
      rated: this.isRated(first),
      // Nobody is held to a longer series than they asked for.
      series: newSeries(first.bestOf < second.bestOf ? first.bestOf : second.bestOf),
    };
    const game = valueOrThrow(games.find(first.game));
    const [left, right] = shouldSwapSeats(game) ? [second, first] : [first, second];
    const match = openMatch(game, settings, [
      newSeat(await players.find(left.playerId)),
      newSeat(await players.find(right.playerId)),
    ]);
    const playerIds = [first.playerId, second.playerId];
    await matchIndex.add([{ ...match, id }], dequeue(playerIds));
    this.forget(playerIds, id);
  }
}
