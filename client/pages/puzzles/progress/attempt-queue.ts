import type { UnsentAttempt } from './unsent-attempts.ts';

/** The first of the wins at the lowest cost. */
export const cheapest = <Win extends { cost: number }>(wins: Win[]): Win | undefined =>
  wins.toSorted((a, b) => a.cost - b.cost)[0];

/**
 * Adds an attempt. So that the queue stays short, it keeps of each puzzle only a visitor's best win,
 * or a player's best win and latest attempt.
 */
export function enqueue(queue: UnsentAttempt[], added: UnsentAttempt): UnsentAttempt[] {
  const isRival = ({ playerId, puzzleId }: UnsentAttempt): boolean =>
    playerId === added.playerId && puzzleId === added.puzzleId;
  const all = [...queue, added];
  const best = cheapest(all.filter((each) => isRival(each) && each.won));
  const latest = added.playerId === null ? undefined : added;
  return all.filter((each) => !isRival(each) || each === best || each === latest);
}
