import { expect, test } from 'vitest';
import { STANDARD } from '../../shared/games/towers/rules.ts';
import { viewOf } from '../../shared/games/towers/view.ts';
import { affordableAfter } from './remote-seat.ts';
import { opening } from './testing/battles.ts';

const at = (card, column = 20) => ({ card, row: 10, column });

test('only deployments that can succeed together are sent', () => {
  const view = viewOf(opening(STANDARD), 0);
  const tried = [at('C'), at('5'), at('3', 30), at('3', 5), at('3'), at('3'), at('1'), at('9', 21)];
  expect(tried.filter(affordableAfter(view, 0, STANDARD))).toEqual([at('3'), at('9', 21)]);
});

test('the mana of the coming tick counts', () => {
  const view = viewOf({ ...opening(STANDARD), countdown: 591 }, 0);
  expect(affordableAfter(view, 0, STANDARD)(at('C'))).toBe(true);
});
