import { otherSeat } from '../../../shared/engine/seat.ts';
import { isPractice, type RecentResult } from '../../../shared/protocol/match.ts';
import type { HistoryStore } from '../../store/history-store.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { seatOf } from './seats.ts';
import { presentSeries } from './series.ts';

const RECENT_MS = 24 * 3600_000;
const MAX_RESULTS = 20;

function resultOf(match: MatchRecord, playerId: string): RecentResult | [] {
  const { id, game, tournamentId, outcome, abortReason, endedAt } = match;
  const seat = seatOf(match, playerId);
  const opponent = seat === undefined ? null : match.seats[otherSeat(seat)];
  if (seat === undefined || !opponent || isPractice(match)) return [];
  // Only the last game of a series is listed.
  if (match.series?.nextId) return [];
  const about = { matchId: id, game, tournamentId, endedAt: endedAt ?? 0 };
  return {
    ...about,
    seat,
    opponent: opponent.name,
    outcome,
    abortReason,
    series: presentSeries(match),
  };
}

/** How a player's matches of the last day ended, newest first, so a page can show those that it missed. */
export async function recentResults(
  history: HistoryStore,
  playerId: string,
): Promise<RecentResult[]> {
  const scope = { playerId, withPrivate: true, limit: MAX_RESULTS };
  const ended = [...(await history.page(scope)), ...(await history.aborted(scope))];
  return ended
    .flatMap((match) => resultOf(match, playerId))
    .filter(({ endedAt }) => endedAt > Date.now() - RECENT_MS)
    .sort((a, b) => b.endedAt - a.endedAt)
    .slice(0, MAX_RESULTS);
}
