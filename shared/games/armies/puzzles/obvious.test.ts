import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkArmy } from '../army.ts';
import { ITEMS } from '../items.ts';
import { CLASSIC } from '../rules.ts';
import { army } from '../testing/armies.ts';
import { hasObviousSolution, obviousArmies } from './obvious.ts';
import { checkMarket } from './puzzle.ts';

const written = (market, par) =>
  obviousArmies({ market: market.split(' '), par }).map(({ units }) =>
    units.map(({ items }) => items.join(' ')).join(', '),
  );

test.each([
  ['the dearest item', 'fireball'],
  ['the two dearest', 'armor, fireball'],
  ['everything, one to a unit', 'armor, fireball, sword, rock'],
  ['everything, two to a unit', 'armor fireball, sword rock'],
  ['everything, by range', 'armor, sword, rock, fireball'],
  ['the dearest that par buys', 'armor, rock'],
])('%s is an obvious army', (_, expected) => {
  expect(written('fireball sword rock armor', 5)).toContain(expected);
});

test('a cheap army, or armour at the back, is not obvious', () => {
  const armies = written('fireball sword rock armor', 5);
  expect(armies).not.toContain('sword, rock');
  expect(armies).not.toContain('rock, armor');
});

test('either of two items at one price is an obvious choice', () => {
  expect(written('wand axe hammer', 4)).toEqual(expect.arrayContaining(['axe', 'hammer']));
});

test('a solution is obvious only if an obvious army wins at par', () => {
  const puzzle = { enemy: army('Alder axe'), market: ['sword', 'dagger'], par: 4 };
  expect(hasObviousSolution(puzzle)).toBe(true);
  expect(hasObviousSolution({ ...puzzle, market: ['sword', 'dagger', 'axe'] })).toBe(false);
});

test('every obvious army is legal and on sale', () => {
  const anyItem = fc.constantFrom(...ITEMS.map(({ name }) => name));
  const anyMarket = fc.array(anyItem, { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(anyMarket, fc.integer({ min: 1, max: 40 }), (market, par) => {
      const isLegal = (each) => checkArmy(each, CLASSIC).ok && checkMarket(each, { market }).ok;
      expect(obviousArmies({ market, par }).filter((each) => !isLegal(each))).toEqual([]);
    }),
  );
});
