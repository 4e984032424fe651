import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkPurchases, wagonOf } from '../../../../../shared/games/armies/campaign/market.ts';
import { STANDARD } from '../../../../../shared/games/armies/campaign/rules.ts';
import { fight } from '../../../../../shared/games/armies/fight.ts';
import { findItem, ITEMS } from '../../../../../shared/games/armies/items.ts';
import { parseLoadout } from '../../../../../shared/games/armies/loadout.ts';
import { army } from '../../../../../shared/games/armies/testing/armies.ts';
import { boughtSlots, goldLeft, planMove, stallsOf } from '../../builder/market/moves.ts';
import { goldOverLimit, mustWin, outlookOf } from './outlook.ts';
import { previewOf } from './preview.ts';

const item = (name) => findItem(ITEMS, name);
const linesOf = ({ units }) => units.map(({ name, items }) => [name, ...items].join(' '));

function draftOf(lines, { wagon = [], market = [], gold = 10 } = {}) {
  const last = army(...lines);
  const owned = [...last.units.flatMap(({ items }) => items), ...wagon];
  return { army: last, resources: { market, gold, owned }, rules: STANDARD };
}

const fromMarket = (name) => ({ from: 'market', item: item(name) });
const fromUnit = ({ army }, position, slot) => ({
  from: 'unit',
  item: item(army.units[position].items[slot]),
  position,
  slot,
});
const after = (draft, held, target) => ({ ...draft, army: planMove(held, target, draft).army });

test.each([
  [
    'into a free slot',
    ['A sword shield', 'B rock'],
    1,
    { position: 1 },
    ['A sword', 'B rock shield'],
  ],
  [
    'in a swap for its own kind',
    ['A sword shield', 'B helmet rock'],
    0,
    { position: 1 },
    ['A rock shield', 'B helmet sword'],
  ],
  [
    'in a swap for the item it is dropped on',
    ['A sword shield', 'B helmet rock'],
    0,
    { position: 1, slot: 0 },
    ['A helmet shield', 'B sword rock'],
  ],
  [
    'in a swap for two items',
    ['A axe', 'B helmet rock'],
    0,
    { position: 1 },
    ['A rock helmet', 'B axe'],
  ],
  [
    'and what does not fit goes to the wagon',
    ['A sword shield', 'B axe'],
    0,
    { position: 1 },
    ['A shield', 'B sword'],
  ],
  ['to a new unit', ['A sword shield'], 1, { position: 4 }, ['A sword', 'Ash shield']],
  [
    'and its unit leaves if it has no other',
    ['A sword', 'B rock'],
    0,
    { position: 1 },
    ['B rock sword'],
  ],
  ['to the wagon', ['A sword shield'], 0, 'wagon', ['A shield']],
])('the front unit’s item moves %s', (_, lines, slot, target, expected) => {
  const draft = draftOf(lines);
  expect(linesOf(after(draft, fromUnit(draft, 0, slot), target).army)).toEqual(expected);
});

test('an owned copy is used before one is bought, and a purchase that is put back is refunded', () => {
  const start = draftOf(['A sword', 'B rock'], { wagon: ['spear'], market: ['spear'] });
  expect(stallsOf(start)).toMatchObject([{ refusal: null, warning: 'In your wagon' }]);
  const one = after(start, fromMarket('spear'), { position: 1 });
  const two = after(one, fromMarket('spear'), { position: 0 });
  const back = after(two, fromUnit(two, 0, 1), 'wagon');
  expect([one, two, back].map(goldLeft)).toEqual([10, 8, 10]);
  expect(stallsOf(two)).toMatchObject([{ refusal: 'Bought' }]);
  expect(wagonOf(back.army, start.resources.owned)).toEqual([]);
});

test('a stall is too costly only if no refund would pay for it', () => {
  const start = draftOf(['A sword'], { market: ['axe', 'fireball', 'wand'] });
  const refusals = stallsOf(after(start, fromMarket('axe'), { position: 1 })).map(
    ({ refusal }) => refusal,
  );
  expect(refusals).toEqual(['Bought', null, 'Too costly']);
});

test('of two copies, the new one is on the unit that gained it', () => {
  const start = draftOf(['A sword', 'B rock'], { market: ['rock'] });
  expect(boughtSlots(after(start, fromMarket('rock'), { position: 0 }), start.army)).toEqual([
    [false, true],
    [false],
  ]);
});

test('a held item is previewed at its best place, or at the one under the pointer', () => {
  const [draft, enemy] = [
    draftOf(['A dagger', 'B dagger'], { market: ['sword'] }),
    army('C sword', 'D dagger'),
  ];
  const best = previewOf(fromMarket('sword'), null, draft, enemy);
  const margins = best.outlooks.map(({ margin }) => margin);
  expect(best.outlook).toMatchObject({ result: 'win', margin: Math.max(...margins) });
  const pointed = previewOf(fromMarket('sword'), { position: 4 }, draft, enemy);
  expect(pointed.receiver).toEqual({ position: 2, name: 'Ash' });
  expect(pointed.outlook).toEqual(
    outlookOf(army('A dagger', 'B dagger', 'Ash sword'), enemy, STANDARD),
  );
});

test('gold is lost above the purse, and only if another turn is likely', () => {
  expect([0, 7, 8, 14].map((left) => goldOverLimit(left, STANDARD))).toEqual([0, 0, 1, 7]);
  expect(goldOverLimit(2, { ...STANDARD, income: 20 })).toBe(2);
  const isFinal = (number, wins) => mustWin({ number, offer: { wins } }, 0, STANDARD);
  expect([isFinal(6, [3, 2]), isFinal(4, [0, 3]), isFinal(9, [2, 2])]).toEqual([false, true, true]);
});

const NAMES = ITEMS.map(({ name }) => name);
const anyTarget = fc.oneof(
  { weight: 1, arbitrary: fc.constant('wagon') },
  {
    weight: 4,
    arbitrary: fc.record({ position: fc.nat(4), slot: fc.constantFrom(undefined, 0, 1) }),
  },
);

/** All that the screen lets a player pick up. */
const everyHeld = (draft) => [
  ...draft.resources.market.map(fromMarket),
  ...wagonOf(draft.army, draft.resources.owned).map((name) => ({
    from: 'wagon',
    item: item(name),
  })),
  ...draft.army.units.flatMap(({ items }, position) => [
    { from: 'army', position },
    ...items.map((_, slot) => fromUnit(draft, position, slot)),
  ]),
];

test('any moves give an army that the server accepts, or an empty one, and a true outlook', () => {
  const supplies = fc.record({
    wagon: fc.array(fc.constantFrom(...NAMES), { maxLength: 6 }),
    market: fc.shuffledSubarray(NAMES, { minLength: 1, maxLength: 6 }),
    gold: fc.nat(14),
  });
  const moves = fc.array(fc.tuple(fc.nat(), anyTarget), { minLength: 10, maxLength: 30 });
  const enemy = army('X sword shield', 'Y axe', 'Z crossbow');
  const property = fc.property(supplies, moves, (supplies, moves) => {
    const start = draftOf(['A sword rock', 'B axe'], supplies);
    let draft = start;
    for (const [choice, target] of moves) {
      const options = everyHeld(draft);
      draft = after(draft, options[choice % options.length], target);
      if (draft.army.units.length === 0) continue;
      expect(parseLoadout(draft.army, STANDARD)).toEqual({ ok: true, value: draft.army });
      expect(checkPurchases(draft.army, draft.resources, STANDARD)).toBeNull();

      const tags = boughtSlots(draft, start.army).flat();
      const tagged = draft.army.units.flatMap(({ items }) => items).filter((_, n) => tags[n]);
      expect(tagged.reduce((sum, name) => sum + item(name).price, 0)).toBe(
        supplies.gold - goldLeft(draft),
      );
      const { winner } = fight(draft.army, enemy, STANDARD);
      expect(outlookOf(draft.army, enemy, STANDARD).result).toBe(['win', 'loss'][winner] ?? 'draw');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
