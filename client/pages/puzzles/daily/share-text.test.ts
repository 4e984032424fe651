import { expect, test } from 'vitest';
import { shareText } from './share-text.ts';

const day = { date: '2026-03-01', link: 'http://muster.test/puzzles/daily-2026-03-01' };

test('the squares end at the best win', () => {
  const result = { firstStars: [0, 1, 2, 0], best: { stars: 2, attempts: 3 }, streak: 4 };
  expect(shareText({ ...day, ...result }).split('\n')).toEqual([
    'Muster daily puzzle 2026-03-01 ⭐⭐',
    '⬛🟧🟨',
    'Attempts: 3',
    'Streak: 4',
    day.link,
  ]);
});

test('a win after more attempts than the server lists says that some are missing', () => {
  const result = { firstStars: [0, 0], best: { stars: 3, attempts: 25 }, streak: 0 };
  expect(shareText({ ...day, ...result })).toContain(`⬛⬛…\nAttempts: 25\n${day.link}`);
});
