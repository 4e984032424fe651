import { t } from '@lingui/core/macro';
import type { PuzzleProgress } from '../../../../shared/protocol/puzzle.ts';

/** By the stars of an attempt. */
const SQUARES = ['⬛', '🟧', '🟨', '🟩'];

interface SharedResult {
  date: string;
  firstStars: PuzzleProgress['firstStars'];
  best: { stars: number; attempts: number };
  /** 0 leaves it out. */
  streak: number;
  link: string;
}

/** The attempts up to the best win, with no word of the army or its cost. */
export function shareText({ date, firstStars, best, streak, link }: SharedResult): string {
  const squares = firstStars.slice(0, best.attempts).map((stars) => SQUARES[stars]);
  return [
    t`Muster daily puzzle ${date} ${{ stars: '⭐'.repeat(best.stars) }}`,
    squares.join('') + (best.attempts > squares.length ? '…' : ''),
    t`Attempts: ${{ attempts: best.attempts }}`,
    ...(streak > 0 ? [t`Streak: ${streak}`] : []),
    link,
  ].join('\n');
}
