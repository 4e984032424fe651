import type { Socket } from 'socket.io-client';
import type { ErrorInfo, Result } from '../engine/result.ts';
import type { Patch, TournamentSnapshot, TournamentVersion } from '../protocol/changes.ts';
import type { ServerEvents } from '../protocol/events.ts';
import type { Tournament } from '../protocol/tournament.ts';
import { applyPatch } from './apply-patch.ts';

export interface CopiesDependencies {
  /** Calls the snapshot route. It never rejects. */
  fetch: (tournamentId: string, signal: AbortSignal) => Promise<Result<TournamentSnapshot>>;
  onUpdate: (tournament: Tournament) => void;
  /** A fetch has failed. Unless the tournament is gone, call `retry` after a while. */
  onError: (tournamentId: string, error: ErrorInfo, retry: () => void) => void;
}

interface Entry {
  copy?: TournamentSnapshot;
  /** The newest version that the socket has named. Absent until this connection names one. */
  latest?: TournamentVersion;
  /** The changes of `latest`'s epoch that cannot be applied yet, by number. */
  waiting: Map<number, Patch>;
  fetching?: AbortController;
  hasFailed?: boolean;
}

/** A client's copies of tournaments. Each follows the numbered changes, and is fetched only after a gap. */
export class TournamentCopies {
  private readonly entries = new Map<string, Entry>();

  constructor(private readonly deps: CopiesDependencies) {}

  listenTo(socket: Pick<Socket<ServerEvents>, 'on'>): void {
    socket.on('tournament:version', (version) => this.receive(version));
    socket.on('tournament:change', (tournamentId, epoch, number, now, patch) =>
      this.receive({ tournamentId, epoch, number, now }, patch),
    );
    socket.on('tournament:deleted', (tournamentId) => this.forget(tournamentId));
    socket.on('disconnect', () => this.suspend());
  }

  /** Whether the server has named a version of it on this connection. */
  isFollowing(tournamentId: string): boolean {
    return this.entries.get(tournamentId)?.latest !== undefined;
  }

  /** Undefined unless the copy is up to date. */
  current(tournamentId: string): Tournament | undefined {
    const entry = this.entries.get(tournamentId);
    return entry && isCurrent(entry) ? entry.copy?.tournament : undefined;
  }

  forget(tournamentId: string): void {
    this.entries.get(tournamentId)?.fetching?.abort();
    this.entries.delete(tournamentId);
  }

  /** Keeps the copies that were in use, since the next connection may find them unchanged. */
  private suspend(): void {
    for (const [id, { copy, latest }] of [...this.entries]) {
      this.forget(id);
      if (latest) this.entries.set(id, { copy, waiting: new Map() });
    }
  }

  private entryOf(tournamentId: string): Entry {
    const known = this.entries.get(tournamentId);
    if (known) return known;
    // A bot may play one tournament after another for months.
    for (const [id, { copy, fetching }] of this.entries)
      if (copy?.tournament.phase === 'finished' && !fetching) this.forget(id);
    const entry = { waiting: new Map<number, Patch>() };
    this.entries.set(tournamentId, entry);
    return entry;
  }

  private receive({ tournament, ...version }: TournamentVersion, patch?: Patch): void {
    const entry = this.entryOf(version.tournamentId);
    const { latest, copy } = entry;
    if (latest?.epoch !== version.epoch) entry.waiting.clear();
    if (latest?.epoch !== version.epoch || latest.number <= version.number) entry.latest = version;
    if (tournament && (copy?.epoch !== version.epoch || copy.number < version.number))
      entry.copy = { ...version, tournament };
    // Changes alone do not repeat a failed fetch, or a busy tournament would hurry the retries.
    if (patch) entry.waiting.set(version.number, patch);
    else entry.hasFailed = false;
    this.advance(entry);
  }

  private advance(entry: Entry): void {
    const { latest, waiting } = entry;
    if (!latest) return;
    if (entry.copy?.epoch === latest.epoch) {
      let { number, tournament } = entry.copy;
      for (let patch; (patch = waiting.get(number + 1)); number++)
        tournament = applyPatch(tournament, patch);
      const now = Math.max(latest.now, entry.copy.now);
      entry.copy = { ...latest, number, now, tournament: { ...tournament, now } };
    }
    if (entry.copy && isCurrent(entry)) {
      waiting.clear();
      entry.fetching?.abort();
      entry.fetching = undefined;
      this.deps.onUpdate(entry.copy.tournament);
    } else if (!entry.fetching && !entry.hasFailed) void this.fetch(entry, latest);
  }

  private async fetch(entry: Entry, { tournamentId, epoch }: TournamentVersion): Promise<void> {
    entry.waiting.clear();
    const { signal } = (entry.fetching = new AbortController());
    const result = await this.deps.fetch(tournamentId, signal);
    if (signal.aborted) return;
    entry.fetching = undefined;
    if (!result.ok) {
      entry.hasFailed = true;
      this.deps.onError(tournamentId, result.error, () => {
        if (!entry.hasFailed || this.entries.get(tournamentId) !== entry) return;
        entry.hasFailed = false;
        this.advance(entry);
      });
      return;
    }
    entry.copy = result.value;
    // Epochs have no order. But one that came after the request was sent is the newer of the two.
    if (entry.latest?.epoch === epoch && result.value.epoch !== epoch) this.receive(result.value);
    else this.advance(entry);
  }
}

const isCurrent = ({ copy, latest }: Entry): boolean =>
  copy !== undefined && copy.epoch === latest?.epoch && copy.number >= latest.number;
