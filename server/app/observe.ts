import { hasEnded } from '../../shared/protocol/match.ts';
import type { Services } from '../api/services.ts';
import type { GroupCommit } from '../store/group-commit.ts';

/** Feeds the metrics and the log from the features' events, so that the features need not. */
export function observe(
  { matches, presence, tournaments, metrics, log }: Services,
  commits: GroupCommit,
): void {
  const count = (name: string, help: string, list: () => Promise<unknown[]>): void =>
    metrics.gauge(name, help, async () => (await list()).length);
  count('players_online', 'Players with an open connection', () => presence.onlineIds());
  count('matches', 'Unfinished matches', () => matches.active());
  count('battles', 'Matches in battle', async () =>
    (await matches.active()).filter(({ phase }) => phase === 'running'),
  );
  count('tournaments', 'Unfinished tournaments', () => tournaments.active());
  commits.on('committed', (tookMs) => metrics.commitTime.observe(tookMs / 1000));
  commits.on('failed', () => metrics.failedCommits.inc());
  matches.on('tick', (_record, _views, _tick, lateMs) =>
    metrics.tickLateness.observe(lateMs / 1000),
  );
  matches.on('change', ({ id, game, phase, outcome, abortReason }, before) => {
    if (!hasEnded(phase) || (before && hasEnded(before.phase))) return;
    log.info({ matchId: id, game, phase, reason: outcome?.reason ?? abortReason }, 'a match ended');
  });
}
