import { EventEmitter } from 'node:events';
import { LRUCache } from 'lru-cache';
import type { Patch, TournamentSnapshot } from '../../../shared/protocol/changes.ts';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { applyPatch } from '../../../shared/sync/apply-patch.ts';
import { createPatch } from '../../../shared/sync/create-patch.ts';
import { newId } from '../../lib/ids.ts';
import { KeyedMutex } from '../../lib/keyed-mutex.ts';
import { passOverRows } from '../../lib/time-slices.ts';
import type { Tournaments, TournamentState } from '../tournaments/index.ts';

/** Of all tournaments together. One that is dropped begins a new epoch when it is next needed. */
const MAX_ROWS = 50_000;
/** What a tournament counts as: its settings take memory too, and the largest must fit beside others. */
const [LEAST_ROWS, MOST_ROWS] = [20, 10_000];
/** A crowd that arrives together shares one version. Later changes reach it anyway. */
const REUSE_MS = 3000;

export const rowsIn = ({ standings, pairings, log }: Tournament): number =>
  standings.length + pairings.length + log.length;

interface FeedEvents {
  /** The first version of an epoch. */
  epoch: [snapshot: TournamentSnapshot];
  change: [snapshot: TournamentSnapshot, patch: Patch, before: Tournament];
}

/** Numbers the versions of each tournament's view, and makes the patch from one to the next. */
export class TournamentFeed extends EventEmitter<FeedEvents> {
  private readonly locks = new KeyedMutex();
  private readonly published = new LRUCache<string, TournamentSnapshot>({
    maxSize: MAX_ROWS,
    sizeCalculation: ({ tournament }) => Math.min(MOST_ROWS, LEAST_ROWS + rowsIn(tournament)),
  });

  constructor(private readonly tournaments: Pick<Tournaments, 'present' | 'view'>) {
    super();
  }

  /** The version that the next change builds on. */
  latest(id: string): Promise<TournamentSnapshot> {
    return this.locks.run(id, async () => {
      const known = this.published.get(id);
      const now = Date.now();
      if (!known || Math.abs(now - known.now) >= REUSE_MS)
        return this.record(await this.tournaments.view(id));
      return { ...known, now, tournament: { ...known.tournament, now } };
    });
  }

  /** Emits what has changed since the last version, if anything has. */
  async publish(tournament: TournamentState): Promise<void> {
    await this.locks.run(tournament.id, async () =>
      this.record(await this.tournaments.present(tournament)),
    );
  }

  /** For a tournament that is deleted, or that changes while nobody follows it. */
  async forget(id: string): Promise<void> {
    await this.locks.run(id, () => Promise.resolve(this.published.delete(id)));
  }

  /** What is kept is cloned, since a view may share objects that its feature changes in place. */
  private async record(view: Tournament): Promise<TournamentSnapshot> {
    const { id: tournamentId, now } = view;
    const pass = <Value>(work: () => Value): Promise<Value> => passOverRows(rowsIn(view), work);
    const last = this.published.get(tournamentId);
    if (!last) {
      const tournament = await pass(() => structuredClone(view));
      const first = { tournamentId, epoch: newId(), number: 0, now, tournament };
      this.published.set(tournamentId, first);
      this.emit('epoch', first);
      return first;
    }
    const before = { ...last.tournament, now };
    const patch = await pass(() => structuredClone(createPatch(before, view)));
    const next = patch
      ? { ...last, now, number: last.number + 1, tournament: applyPatch(before, patch) }
      : { ...last, now, tournament: before };
    this.published.set(tournamentId, next);
    if (patch) this.emit('change', next, patch, before);
    return next;
  }
}
