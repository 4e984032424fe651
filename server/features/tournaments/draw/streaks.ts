import { CONTINUOUS_POINTS, STREAK_TO_DOUBLE } from '../../../../shared/tournaments/formats.ts';
import type { RoundResult } from './scoring.ts';

/**
 * Sets the points of one entrant's results in a continuous event, oldest first, and returns their
 * streak. A win by forfeit before any battle is never doubled and leaves the streak as it is. It
 * scores only once for each opponent, so that a friend cannot hand out points.
 */
export function scoreStreaks(results: RoundResult[]): number {
  const forfeiters = new Set<RoundResult['opponent']>();
  let streak = 0;
  const pointsFor = ({ column, opponent, wasPlayed }: RoundResult): number => {
    if (column === 'wins' && !wasPlayed) {
      const isFirst = !forfeiters.has(opponent);
      forfeiters.add(opponent);
      return isFirst ? CONTINUOUS_POINTS.wins : 0;
    }
    const factor = streak >= STREAK_TO_DOUBLE ? 2 : 1;
    streak = column === 'wins' ? streak + 1 : 0;
    return column === 'wins' || column === 'draws' ? factor * CONTINUOUS_POINTS[column] : 0;
  };
  for (const result of results) result.points = pointsFor(result);
  return streak;
}
