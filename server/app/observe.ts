import { hasEnded } from '../../shared/protocol/match.ts';
import type { Services, Settings } from '../api/services.ts';
import type { CapacityStatus } from '../features/capacity/index.ts';
import type { MatchEvents, MatchShards } from '../features/matches/index.ts';
import type { GroupCommit } from '../store/group-commit.ts';

// Feeds the metrics and the log from the features' events, so that the features need not.

/** Only the gauges named `node_…` count this node alone. */
export function addGauges(
  { connections, matchIndex, presence, tournaments, metrics }: Services,
  shards: () => MatchShards | undefined,
): void {
  // Without a leader these are unknown, and the node's own figures must still be reported.
  const ofCluster = (name: string, help: string, read: () => Promise<number>): void =>
    metrics.gauge(name, help, () => read().catch(() => NaN));
  ofCluster('connections', 'Open sockets, of players and spectators', () => connections.count());
  ofCluster('players_online', 'Players with an open connection', () => presence.count());
  ofCluster('matches', 'Unfinished matches', async () => (await matchIndex.counts()).matches);
  ofCluster('battles', 'Matches in battle', async () => (await matchIndex.counts()).battles);
  ofCluster('tournaments', 'Unfinished tournaments', () => tournaments.countActive());
  metrics.gauge('node_shards', 'Shards that this node runs', () => shards()?.claimed.length ?? 0);
  metrics.gauge('node_matches', 'Matches that this node runs', () => shards()?.records.length ?? 0);
  const status = (): CapacityStatus | undefined => shards()?.capacity.status();
  metrics.gauge(
    'node_load',
    "This node's matches, as a share of what it can run",
    () => status()?.load ?? 0,
  );
  metrics.gauge('node_overloaded', '1 while this node refuses new matches', () =>
    Number(status()?.isOverloaded ?? false),
  );
}

export function observeCommits(commits: GroupCommit, { metrics }: Settings): GroupCommit {
  return commits
    .on('committed', (tookMs) => metrics.commitTime.observe(tookMs / 1000))
    .on('failed', () => metrics.failedCommits.inc());
}

export function observeMatches(events: MatchEvents, { metrics, log }: Settings): void {
  events.on('tick', (_record, _views, _tick, lateMs) =>
    metrics.tickLateness.observe(lateMs / 1000),
  );
  events.on('stored', ({ id, game, phase, outcome, abortReason }, before) => {
    if (!hasEnded(phase) || (before && hasEnded(before.phase))) return;
    log.info({ matchId: id, game, phase, reason: outcome?.reason ?? abortReason }, 'a match ended');
  });
}
