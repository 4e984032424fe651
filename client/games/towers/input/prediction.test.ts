import { expect, test } from 'vitest';
import { startBattle } from '../../../../shared/games/towers/battle.ts';
import { cardOf, STANDARD } from '../../../../shared/games/towers/rules.ts';
import { viewOf } from '../../../../shared/games/towers/view.ts';
import { predict, snap } from './prediction.ts';

const deck = { cards: [...'12345678'] };
const view = viewOf(startBattle([deck, deck], STANDARD), 0);
const thief = { card: '3', row: 10, column: 15 };

test('a pending deployment uses up its mana, its card and its cell', () => {
  expect(predict(view, 0, [thief], STANDARD)).toMatchObject({
    mana: STANDARD.startMana - cardOf(STANDARD, '3').cost,
    hand: ['1', '2', '4'],
    ground: { units: [thief] },
  });
});

test.each([
  ['a free cell stays', [12, 20], [12, 20]],
  ['a river cell snaps to the bank', [10, 25], [10, 23]],
  ['a tower cell snaps to one beside it', [4, 10], [4, 11]],
  ['cells next to a unit are avoided', [10, 15], [9, 14]],
  ['a cell on the far half stays, and is rejected later', [10, 40], [10, 40]],
])('snapping: %s', (_, [row, column], expected) => {
  const { ground } = predict(view, 0, [thief], STANDARD);
  expect(Object.values(snap({ row, column }, 3, 0, ground))).toEqual(expected);
});
