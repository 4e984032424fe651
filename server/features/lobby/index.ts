import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Board, Lobby } from '../../../shared/protocol/lobby.ts';
import type { Log } from '../../lib/log.ts';
import type { MatchManager } from '../matches/match-manager.ts';
import type { Presence } from '../presence/index.ts';
import type { Queue } from '../queue/index.ts';
import type { TournamentRunner } from '../tournaments/tournament-runner.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import { listBoards, listLobby } from './listing.ts';

const REFRESH_MS = 400;
/** A whole number of refreshes. */
const LONGEST_REST_MS = 2800;

interface Dependencies {
  matchManager: MatchManager;
  presence: Presence;
  queue: Queue;
  runner: TournamentRunner;
  tournaments: Tournaments;
  log: Log;
}

/** The lobby as visitors see it. However busy the server, they get at most one update an interval. */
export class LobbyFeed extends EventEmitter<{ lobby: [Lobby]; boards: [Board[]] }> {
  /** The last that was sent, which a new visitor gets too, so that all visitors agree. */
  lobby: Lobby = { open: [], live: [], counts: { open: 0, live: 0 }, queues: [], tournaments: [] };
  boards: Board[] = [];
  private timer: NodeJS.Timeout | undefined;
  private isStale = true;
  private restMs = 0;

  constructor(private readonly deps: Dependencies) {
    super();
    const { matchManager, presence, queue, runner } = deps;
    const markStale = (): void => {
      this.isStale = true;
    };
    matchManager.on('change', markStale).on('tick', markStale);
    presence.on('change', markStale);
    queue.on('change', markStale);
    runner.on('change', markStale).on('deleted', markStale);
  }

  start(): void {
    this.refresh();
    this.timer = setInterval(() => this.refresh(), REFRESH_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** Holds the next update back by this much more. */
  rest(ms: number): void {
    this.restMs = Math.min(LONGEST_REST_MS, this.restMs + ms);
  }

  private refresh(): void {
    this.restMs = Math.max(0, this.restMs - REFRESH_MS);
    if (!this.isStale || this.restMs > 0) return;
    this.isStale = false;
    const { matchManager, presence, queue, tournaments, log } = this.deps;
    try {
      const matches = matchManager.active.all();
      const lobby = {
        ...listLobby(matches, presence),
        queues: queue.census(),
        tournaments: tournaments.listed(),
      };
      const boards = listBoards(matches);
      if (!isDeepStrictEqual(lobby, this.lobby)) this.emit('lobby', (this.lobby = lobby));
      if (!isDeepStrictEqual(boards, this.boards)) this.emit('boards', (this.boards = boards));
    } catch (error) {
      log.error({ err: error }, 'could not list the lobby');
    }
  }
}
