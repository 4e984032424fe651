import type { Game } from '../../../shared/engine/game.ts';
import type { RecentResult } from '../../../shared/protocol/match.ts';
import { newId } from '../../lib/ids.ts';
import { hasCode } from '../../lib/request-error.ts';
import type { HistoryStore } from '../../store/history-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { demandOf } from '../capacity/index.ts';
import type { Command } from './commands.ts';
import { replayOf, transcriptOf } from './exports.ts';
import type { MatchHosts, MatchView } from './match-host.ts';
import type { MatchLoader } from './match-loader.ts';
import { recentResults } from './results.ts';

/** Another id may belong to a node that has room. */
const ADMISSION_ATTEMPTS = 6;

/** Matches as the rest of the server reads and changes them, whichever node runs them. */
export class Matches {
  constructor(
    private readonly hosts: MatchHosts,
    private readonly loader: MatchLoader,
    private readonly history: HistoryStore,
  ) {}

  /**
   * Holds room for `count` new matches, or throws `ERR_OVERLOADED`. Returns the id that the match
   * must have, since that decides its node. With a `count` of 0 it only checks.
   */
  async admit(game: Game, tickMs: number | null, count = 1): Promise<string> {
    for (let attempt = 1; ; attempt++) {
      const id = newId();
      try {
        await this.hosts.admit(id, count * demandOf(game, tickMs));
        return id;
      } catch (error) {
        if (attempt === ADMISSION_ATTEMPTS || !hasCode(error, 'ERR_OVERLOADED')) throw error;
      }
    }
  }

  lookUp(id: string): Promise<MatchRecord | undefined> {
    return this.loader.find(id);
  }

  /** Like `lookUp`, but throws `ERR_NOT_FOUND`. */
  find(id: string): Promise<MatchRecord> {
    return this.loader.require(id);
  }

  /** As this player sees it, or as a spectator does. */
  view(id: string, playerId?: string): Promise<MatchView> {
    return this.hosts.view(id, playerId);
  }

  /** The text of the replay file. It costs this thread little, however long it is. */
  replayJson(record: MatchRecord): Promise<string> {
    return replayOf(record, this.loader);
  }

  transcript(record: MatchRecord): Promise<string> {
    return transcriptOf(record, this.loader.gameOf(record));
  }

  recentResults(playerId: string): Promise<RecentResult[]> {
    return recentResults(this.history, playerId);
  }

  /** Does nothing to a match that has ended. */
  apply(id: string, command: Command): Promise<MatchRecord> {
    return this.hosts.applyIfActive(id, command);
  }

  /** The latest view of a relayed match, secrets included. Undefined once it has ended. */
  relayedView(id: string): Promise<{ tick: number; view: unknown } | undefined> {
    return this.hosts.relayedView(id);
  }

  /** Plays one tick of a relayed match. Returns false if the battle was already over. */
  relayTick(id: string, input: unknown): Promise<boolean> {
    return this.hosts.relayTick(id, input);
  }
}
