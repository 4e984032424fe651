import { expect, test } from 'vitest';
import { armies } from '../games/armies/game.ts';
import { refused, valueOf } from '../testing/results.ts';
import { Catalogue, resolveRules } from './catalogue.ts';

test('new matches get the newest version, and stored ones their own', () => {
  const newer = { ...armies, version: 2 };
  const games = new Catalogue([armies, newer]);
  expect(games.current).toEqual([newer]);
  expect(valueOf(games.find('armies'))).toBe(newer);
  expect(valueOf(games.find('armies', 1))).toBe(armies);
  expect(games.find('armies', 3)).toEqual(refused('ERR_BAD_REQUEST', 'newer Muster'));
  expect(games.find('chess')).toEqual(refused('ERR_BAD_REQUEST', 'has: armies'));
});

test.each([undefined, 'classic', { preset: 'classic' }, {}])(
  '%j means the classic rules',
  (choice) => {
    expect(valueOf(resolveRules(armies, choice))).toEqual({
      name: 'classic',
      values: armies.presets.classic,
    });
  },
);

test('changes are checked by the game, and make the rules custom', () => {
  const items = armies.presets.classic.items.slice(2, 5);
  expect(valueOf(resolveRules(armies, { items }))).toEqual({ name: 'custom', values: { items } });
  expect(resolveRules(armies, { lives: 3 })).toEqual(refused('ERR_BAD_REQUEST', "'lives'"));
  expect(resolveRules(armies, 'constructor')).toEqual(refused('ERR_BAD_REQUEST', 'no rules'));
});
