import { humanIdsIn, type MatchIndex, type MatchRecord } from '../../../features/matches/index.ts';
import { playerRoom, watchedMatchOf, watchersRoom, type Broadcaster } from '../rooms.ts';

const SEND_AFTER_MS = 1000;

/** Counts the connections that watch a match without a seat in it. The count is sent at most once a second. */
export class SpectatorCounts {
  /** For each match that has watchers. */
  private readonly watched = new Map<string, { seated: string[]; sent: number }>();
  private readonly stale = new Set<string>();

  constructor(
    private readonly broadcaster: Broadcaster,
    matchIndex: MatchIndex,
  ) {
    broadcaster.membership
      .on('leave-room', (room: string) => this.markStale(watchedMatchOf(room)))
      .on('delete-room', (room: string) => this.watched.delete(watchedMatchOf(room) ?? ''));
    matchIndex.on('change', (record) => this.update(record));
  }

  /** Call it when a watcher arrives or the seats change. Returns the count. */
  update(match: MatchRecord): number {
    if (!this.broadcaster.membership.rooms.has(watchersRoom(match.id))) return 0;
    const seated = humanIdsIn(match);
    this.watched.set(match.id, { seated, sent: this.watched.get(match.id)?.sent ?? 0 });
    const count = this.count(match.id, seated);
    this.markStale(match.id);
    return count;
  }

  private count(matchId: string, seated: string[]): number {
    const { rooms } = this.broadcaster.membership;
    const watchers = rooms.get(watchersRoom(matchId)) ?? new Set();
    const ofPlayers = seated.flatMap((id) => [...(rooms.get(playerRoom(id)) ?? [])]);
    return watchers.size - ofPlayers.filter((socketId) => watchers.has(socketId)).length;
  }

  private markStale(matchId: string | undefined): void {
    if (matchId === undefined) return;
    const entry = this.watched.get(matchId);
    if (!entry || (!this.stale.has(matchId) && this.count(matchId, entry.seated) === entry.sent))
      return;
    if (this.stale.size === 0) setTimeout(() => this.send(), SEND_AFTER_MS).unref();
    this.stale.add(matchId);
  }

  private send(): void {
    for (const matchId of this.stale) {
      const entry = this.watched.get(matchId);
      if (!entry) continue;
      entry.sent = this.count(matchId, entry.seated);
      this.broadcaster.io.to(watchersRoom(matchId)).emit('spectators', matchId, entry.sent);
    }
    this.stale.clear();
  }
}
