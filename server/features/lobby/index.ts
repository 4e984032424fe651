import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Board, Lobby } from '../../../shared/protocol/lobby.ts';
import type { Log } from '../../lib/log.ts';
import { startPeriodicTask } from '../../lib/periodic-task.ts';
import type { Matches, MatchIndex } from '../matches/index.ts';
import { trackOnline, type OnlineIds, type Presence } from '../presence/index.ts';
import type { Queue } from '../queue/index.ts';
import type { Tournaments } from '../tournaments/index.ts';
import { listMatches } from './listing.ts';

const REFRESH_MS = 400;
/** A multiple of `REFRESH_MS`. */
const MAX_DELAY_MS = 2800;

interface Dependencies {
  matches: Matches;
  matchIndex: MatchIndex;
  presence: Presence;
  queue: Queue;
  tournaments: Tournaments;
  log: Log;
}

/** The lobby's lists. However busy the server is, they are emitted at most once per `REFRESH_MS`. */
export class LobbyFeed extends EventEmitter<{ lobby: [Lobby]; boards: [Board[]] }> {
  private lobby: Lobby = {
    open: [],
    live: [],
    counts: { open: 0, live: 0 },
    queues: [],
    tournaments: [],
  };
  private boards: Board[] = [];
  private readonly online: OnlineIds;
  private stopRefreshing: (() => Promise<void>) | undefined;
  private isStale = true;
  private delayMs = 0;

  constructor(private readonly deps: Dependencies) {
    super();
    const { matchIndex, presence, queue, tournaments } = deps;
    const markStale = (): void => {
      this.isStale = true;
    };
    this.online = trackOnline(presence);
    matchIndex.on('change', markStale);
    presence.on('change', markStale);
    queue.on('change', markStale);
    tournaments.on('change', markStale).on('deleted', markStale);
  }

  async start(): Promise<void> {
    await this.refresh();
    this.stopRefreshing = startPeriodicTask(REFRESH_MS, () => this.refresh(), this.deps.log);
  }

  async stop(): Promise<void> {
    await this.stopRefreshing?.();
  }

  /** What was last emitted, so that a new visitor sees the same as the others. */
  latest(): Promise<{ lobby: Lobby; boards: Board[] }> {
    return Promise.resolve({ lobby: this.lobby, boards: this.boards });
  }

  /** Delays the next update by this much more. */
  delay(ms: number): Promise<void> {
    this.delayMs = Math.min(MAX_DELAY_MS, this.delayMs + ms);
    return Promise.resolve();
  }

  private async refresh(): Promise<void> {
    this.delayMs = Math.max(0, this.delayMs - REFRESH_MS);
    // Boards move with every tick, of which the leader is not told.
    if (this.lobby.counts.live > 0) this.isStale = true;
    if (!this.isStale || this.delayMs > 0) return;
    this.isStale = false;
    const { queue, tournaments, log } = this.deps;
    try {
      const { boards, ...lists } = await listMatches(this.deps, this.online);
      const lobby = {
        ...lists,
        queues: await queue.listed(),
        tournaments: await tournaments.listed(),
      };
      if (!isDeepStrictEqual(lobby, this.lobby)) this.emit('lobby', (this.lobby = lobby));
      if (!isDeepStrictEqual(boards, this.boards)) this.emit('boards', (this.boards = boards));
    } catch (error) {
      this.isStale = true;
      log.error({ err: error }, 'could not list the lobby');
    }
  }
}
