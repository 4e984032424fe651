import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { hasEnded, type RematchOffer } from '../../../shared/protocol/match.ts';
import type { Log } from '../../lib/log.ts';
import { shardOf } from '../../lib/shards.ts';
import type { Write } from '../../store/group-commit.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { MatchStore } from '../../store/match-store.ts';
import { ActiveMatches } from './active-matches.ts';
import type { MatchHosts } from './match-host.ts';
import { differOnlyInSecrets, presentOffer } from './present.ts';

const RETRY_MS = 1000;

interface IndexEvents {
  /** A record holds secrets, so it never goes to a client. */
  change: [record: MatchRecord];
}

/** The unfinished matches of every node, as their hosts report them. It lives on the leader. */
export class MatchIndex extends EventEmitter<IndexEvents> {
  private readonly matches = new ActiveMatches<{ record: MatchRecord }>();
  private isStopped = false;

  constructor(
    private readonly store: MatchStore,
    private readonly hosts: MatchHosts,
    private readonly log: Log,
  ) {
    super();
  }

  async start(): Promise<void> {
    for (const record of await this.store.unfinished()) this.matches.update({ record });
  }

  stop(): Promise<void> {
    this.isStopped = true;
    return Promise.resolve();
  }

  /** The unfinished matches, or those of one player. Oldest first. */
  active(playerId?: string): Promise<MatchRecord[]> {
    const entries = playerId ? this.matches.of(playerId) : this.matches.all();
    return Promise.resolve(entries.map(({ record }) => record));
  }

  counts(): Promise<{ matches: number; battles: number }> {
    const battles = this.matches.all().filter(({ record }) => record.phase === 'running');
    return Promise.resolve({ matches: this.matches.size, battles: battles.length });
  }

  /** A player's unfinished matches, and the rematches that wait for them. */
  pendingFor(playerId: string): Promise<{ matchIds: string[]; offers: RematchOffer[] }> {
    return Promise.resolve({
      matchIds: this.matches.of(playerId).map(({ record }) => record.id),
      offers: this.matches.offeredTo(playerId).map(presentOffer),
    });
  }

  /** Finds ended matches too. */
  async lookUp(id: string): Promise<MatchRecord | undefined> {
    return this.matches.get(id)?.record ?? this.store.find(id);
  }

  /** Stores new matches and `extraWrite` in one transaction, and then has their hosts run them. */
  async add(records: MatchRecord[], extraWrite?: Write): Promise<void> {
    for (const record of await this.store.save(records, extraWrite)) {
      if (!this.matches.get(record.id)) await this.update(record);
      setImmediate(() => void this.retry(record.id, () => this.hosts.adopt(record.id)));
    }
  }

  /** A host reports a change before it replies, so whoever has the reply finds the change here. */
  update(record: MatchRecord): Promise<void> {
    const before = this.matches.get(record.id)?.record;
    this.matches.update({ record });
    const isNews = before ? !differOnlyInSecrets(before, record) : !hasEnded(record.phase);
    if (isNews) setImmediate(() => this.isStopped || this.emit('change', record));
    return Promise.resolve();
  }

  /** Takes all that a host has of a shard, since earlier reports may have been lost. */
  async reconcile(shard: number, records: MatchRecord[]): Promise<void> {
    const reported = new Set(records.map(({ id }) => id));
    const missing = this.matches
      .all()
      .filter(({ record: { id } }) => !reported.has(id) && shardOf(id) === shard);
    for (const record of records) {
      if (!isDeepStrictEqual(record, this.matches.get(record.id)?.record)) void this.update(record);
    }
    await Promise.all(
      missing.map(({ record }) => this.retry(record.id, () => this.refresh(record.id))),
    );
  }

  /** For a match that its host does not have: it has ended, or the host has yet to be told of it. */
  private async refresh(id: string): Promise<void> {
    const stored = await this.store.find(id);
    if (!stored) this.matches.delete(id);
    else if (hasEnded(stored.phase)) await this.update(stored);
    else await this.hosts.adopt(id);
  }

  /** Nothing else would repeat the task, so it is tried for as long as its match is listed. */
  private async retry(id: string, task: () => Promise<void>): Promise<void> {
    if (this.isStopped || !this.matches.get(id)) return;
    await task().catch((error: unknown) => {
      this.log.error({ err: error, matchId: id }, 'could not reach a match');
      setTimeout(() => void this.retry(id, task), RETRY_MS).unref();
    });
  }
}

/** What any node may ask of the index. */
export type IndexQueries = Pick<MatchIndex, 'active' | 'pendingFor'>;
