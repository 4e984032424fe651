import { hasEnded } from '../../shared/protocol/match.ts';
import type { Log } from '../lib/log.ts';
import type { MatchManager } from '../features/matches/match-manager.ts';
import { Metrics } from '../lib/metrics.ts';
import type { Presence } from '../features/presence/index.ts';
import type { GroupCommit } from '../store/group-commit.ts';
import type { TournamentRunner } from '../features/tournaments/tournament-runner.ts';

interface Subjects {
  matchManager: MatchManager;
  presence: Presence;
  runner: TournamentRunner;
  commits: GroupCommit;
  log: Log;
}

/** Follows the features for the metrics and the log, so that they need know of neither. */
export function measure({ matchManager, presence, runner, commits, log }: Subjects): Metrics {
  const metrics = new Metrics();
  metrics.gauge('players_online', 'Players with an open connection', () => presence.size);
  metrics.gauge('matches', 'Unfinished matches', () => matchManager.active.size);
  metrics.gauge(
    'battles',
    'Matches in battle',
    () => matchManager.active.all().filter(({ simulation }) => simulation).length,
  );
  metrics.gauge('tournaments', 'Unfinished tournaments', () => runner.active.size);
  commits.on('committed', (tookMs) => metrics.commitTime.observe(tookMs / 1000));
  commits.on('failed', () => metrics.failedCommits.inc());
  matchManager.on('tick', (_state, lateMs) => metrics.tickLateness.observe(lateMs / 1000));
  matchManager.on('change', ({ record: { id, game, phase, outcome, abortReason } }, before) => {
    if (!hasEnded(phase) || (before && hasEnded(before.phase))) return;
    log.info({ matchId: id, game, phase, reason: outcome?.reason ?? abortReason }, 'a match ended');
  });
  return metrics;
}
