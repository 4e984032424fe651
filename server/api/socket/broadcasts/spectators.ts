import type { MatchManager } from '../../../features/matches/match-manager.ts';
import type { MatchState } from '../../../features/matches/match-state.ts';
import { peopleIn } from '../../../features/matches/seats.ts';
import { playerRoom, watchedMatchOf, watchersRoom, type Broadcaster } from '../rooms.ts';

const TELL_AFTER_MS = 1000;

/** Counts the connections that watch a match without a seat in it. A crowd costs one event a second. */
export class Spectators {
  /** For each match that has watchers. */
  private readonly watched = new Map<string, { seated: string[]; told: number }>();
  private readonly stale = new Set<string>();

  constructor(
    private readonly broadcaster: Broadcaster,
    matchManager: MatchManager,
  ) {
    broadcaster.membership
      .on('leave-room', (room: string) => this.markStale(watchedMatchOf(room)))
      .on('delete-room', (room: string) => this.watched.delete(watchedMatchOf(room) ?? ''));
    matchManager.on('change', (state) => this.note(state));
  }

  /** Call it when a watcher arrives or the seats change. Gives the count. */
  note({ record: match }: MatchState): number {
    if (!this.broadcaster.membership.rooms.has(watchersRoom(match.id))) return 0;
    const seated = peopleIn(match);
    this.watched.set(match.id, { seated, told: this.watched.get(match.id)?.told ?? 0 });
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
    if (!entry || (!this.stale.has(matchId) && this.count(matchId, entry.seated) === entry.told))
      return;
    if (this.stale.size === 0) setTimeout(() => this.tell(), TELL_AFTER_MS).unref();
    this.stale.add(matchId);
  }

  private tell(): void {
    for (const matchId of this.stale) {
      const entry = this.watched.get(matchId);
      if (!entry) continue;
      entry.told = this.count(matchId, entry.seated);
      this.broadcaster.io.to(watchersRoom(matchId)).emit('spectators', matchId, entry.told);
    }
    this.stale.clear();
  }
}
