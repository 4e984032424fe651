import { t } from '@lingui/core/macro';
import type { RecentResult } from '../../../shared/protocol/match.ts';

/** In a tournament it covers one game only: more may follow, or the organiser may overrule it. */
function resultSentence(result: RecentResult, opponent: string): string {
  const { seat, outcome, abortReason, series, tournamentId } = result;
  if (abortReason === 'no-show') return t`Neither you nor ${opponent} was ready in time.`;
  if (!outcome) return t`Your game against ${opponent} was called off.`;
  if (series && tournamentId === null) {
    if (series.winner === null) return t`Your series against ${opponent} ended level.`;
    return series.winner === seat
      ? t`You won your series against ${opponent}.`
      : t`You lost your series against ${opponent}.`;
  }
  if (outcome.winner === null) return t`Your game against ${opponent} was a draw.`;
  return outcome.winner === seat
    ? t`You won your game against ${opponent}.`
    : t`You lost your game against ${opponent}.`;
}

/** The name of a tournament is known only until it ends. */
export function resultText(
  result: RecentResult,
  opponent: string,
  tournament = t`Your last tournament`,
): string {
  const sentence = resultSentence(result, opponent);
  return result.tournamentId === null ? sentence : `${tournament}: ${sentence}`;
}
