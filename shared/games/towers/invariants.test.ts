import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anySeed } from '../../testing/seeds.ts';
import { isFree } from './map.ts';
import { CLASSIC, FAIR, STANDARD } from './rules.ts';
import { anyRules } from './testing/any-rules.ts';
import { duel, RANDOM_PLAYER } from './testing/duels.ts';

const INVARIANTS = {
  'no two pieces share a cell, and none is in a wall or the river': ({ towers, units }) =>
    units.every((unit, index) => isFree({ towers, units: units.slice(0, index) }, unit)),
  'a position is at most a cell from its cell': ({ units }) =>
    units.every(
      ({ row, column, y, x }) =>
        Math.abs(Math.floor(y) - row) <= 1 && Math.abs(Math.floor(x) - column) <= 1,
    ),
  'mana is a whole number from 0 to 10': ({ sides }) =>
    sides.every(({ mana }) => Number.isInteger(mana) && mana >= 0 && mana <= 10),
  'nothing has more than its full HP': ({ towers, units }) =>
    [...towers, ...units].every(({ hp, arms }) => hp <= arms.hp),
  'hand and reserve are the two halves of the deck': ({ sides }, decks) =>
    sides.every(
      ({ hand, reserve }, seat) =>
        hand.length === 4 &&
        String([...hand, ...reserve].sort()) === String(decks[seat].cards.toSorted()),
    ),
};

test.each([
  ['the presets', fc.constantFrom(STANDARD, CLASSIC, FAIR), 9],
  ['custom rules', anyRules, 40],
])('random play under %s keeps every invariant in every tick', (_, someRules, numRuns) => {
  let deployed = 0;
  fc.assert(
    fc.property(someRules, anySeed, (rules, seed) => {
      const broken = new Set();
      duel(rules, [RANDOM_PLAYER, RANDOM_PLAYER], seed, (battle, decks) => {
        deployed += battle.afterCommands.deployed.length;
        for (const [name, holds] of Object.entries(INVARIANTS))
          if (!holds(battle, decks)) broken.add(name);
      });
      expect([...broken]).toEqual([]);
    }),
    { numRuns },
  );
  expect(deployed).toBeGreaterThan(2 * numRuns);
});
