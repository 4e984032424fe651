import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Commentator } from './commentator.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Follows a game that makes the given remark on each tick. */
function listenTo(remarks) {
  const commentator = new Commentator({ commentate: ({ tick }) => remarks[tick] ?? null });
  return (tick, thenMs, rest = {}) => {
    commentator.follow({ tick, tickMs: 100, phase: 'running', ...rest });
    vi.advanceTimersByTime(thenMs);
    return commentator.line.get()?.text;
  };
}

test('a remark waits for the picture, and a line stays long enough to be read', () => {
  const at = listenTo([
    { text: 'first', delayMs: 500 },
    { text: 'too soon' },
    { text: 'major', isMajor: true },
    { text: 'later' },
  ]);
  expect(at(0, 499)).toBeUndefined();
  expect(at(0, 1)).toBe('first');
  expect(at(1, 100)).toBe('first');
  expect(at(2, 2500)).toBe('major');
  expect(at(3, 7001)).toBe('later');
  expect(at(4, 0)).toBeUndefined();
});

test('going back in a replay takes back what was said, and what was about to be', () => {
  const at = listenTo({
    5: { text: 'fell', isMajor: true },
    6: { text: 'won', isMajor: true, delayMs: 900 },
  });
  expect(at(5, 0)).toBe('fell');
  expect(at(6, 100)).toBe('fell');
  expect(at(2, 5000)).toBeUndefined();
});

test('a delayed remark never replaces one about a later tick', () => {
  const at = listenTo([
    null,
    { text: 'early', isMajor: true, delayMs: 900 },
    { text: 'late', isMajor: true },
  ]);
  at(0, 0);
  at(1, 10);
  expect(at(2, 5000)).toBe('late');
});

test('a battle that is broken off leaves no line', () => {
  for (const end of [{ phase: 'aborted' }, { phase: 'finished', outcome: { reason: 'resign' } }]) {
    const at = listenTo([{ text: 'close to falling' }]);
    expect(at(0, 0)).toBe('close to falling');
    expect(at(0, 0, end)).toBeUndefined();
  }
});
