import { t } from '@lingui/core/macro';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { roundOf } from '../tournament/labels.ts';

/** In whole minutes, so that nobody takes it for the time to build. */
export function timeLeftSentence(seconds: number): string | null {
  if (seconds >= 60) return t`${{ minutes: Math.floor(seconds / 60) }} min of play left.`;
  return seconds > 0 ? t`Under a minute of play left.` : null;
}

/** Such as "Round 2" or "Top cut · Final". Null in continuous play, which has no rounds. */
export function stageOfMatch(tournament: Tournament, matchId: string): string | null {
  const pairing = tournament.pairings.find(({ matchIds }) => matchIds.includes(matchId));
  if (!pairing) return null;
  const round = roundOf(tournament, pairing);
  if (pairing.bracket === 'cut') return t`Top cut · ${round}`;
  return tournament.format === 'continuous' ? null : round;
}
