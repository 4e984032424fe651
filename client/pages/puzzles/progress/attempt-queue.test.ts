import { expect, test } from 'vitest';
import { enqueue } from './attempt-queue.ts';

const attempt = (playerId, won, cost, puzzleId = 'front') => ({ playerId, puzzleId, won, cost });
const queueOf = (...attempts) => attempts.reduce(enqueue, []);

test("of a visitor's attempts, only the cheapest win at each puzzle is kept", () => {
  const [best, other] = [attempt(null, true, 5), attempt(null, true, 9, 'range')];
  const worse = [attempt(null, true, 6), attempt(null, false, 1)];
  expect(queueOf(attempt(null, true, 7), best, other, ...worse)).toEqual([best, other]);
});

test("a player's best win outlasts later attempts, of which the latest is kept", () => {
  const [best, latest] = [attempt('ana', true, 5), attempt('ana', false, 2)];
  expect(queueOf(best, attempt('ana', true, 8), latest)).toEqual([best, latest]);
});

test("one player's win never replaces another's", () => {
  const wins = [attempt('ana', true, 9), attempt(null, true, 7), attempt('bob', true, 5)];
  expect(queueOf(...wins)).toEqual(wins);
});
