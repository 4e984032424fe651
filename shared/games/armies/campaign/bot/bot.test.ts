import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOT_LEVELS } from '../../../../engine/game.ts';
import { fight } from '../../fight.ts';
import { ITEMS } from '../../items.ts';
import { UNIT_NAMES } from '../../names.ts';
import { lineupOf } from '../../search/lineup.ts';
import { anyArmy, army } from '../../testing/armies.ts';
import { carriedNames, checkPurchases, costOf, purchasesFor } from '../market.ts';
import { STANDARD } from '../rules.ts';
import { botDecision, botOpening } from './index.ts';
import { BOT_UNIT_NAMES, nameUnits } from './names.ts';
import { OPENING_BOOK } from './opening.ts';
import { canAfford, supplyOf } from './supply.ts';
import { anyRules, LARGEST_RULES } from './testing/rules.ts';
import {
  houseBot,
  NEWCOMER,
  playCampaign,
  playPairing,
  rngFor,
  shareOf,
  throwingTwo,
} from './testing/self-play.ts';

const [easy, normal, hard] = BOT_LEVELS.map(houseBot);
const anyBot = fc.constantFrom(easy, normal, hard);

const namesOf = ({ units }) => units.map(({ name }) => name);
const written = ({ units }) => units.map(({ items }) => items.join(' ')).join(', ');
const openings = (rules, level) =>
  Array.from({ length: 100 }, (_, index) => botOpening(rules, rngFor(`${index}`), level));

const MINE = army('Bex spear helmet', 'Dov axe', 'Gil rock');
const THEIRS = army('Rook sword armor', 'Pike slingshot', 'Kit rock', 'Lark crossbow');

const offerWith = (changes = {}, armies = [MINE, THEIRS]) => ({
  market: ['armor', 'spear', 'wand', 'gloves', 'rock', 'hammer'],
  gold: [7, 7],
  owned: armies.map(carriedNames),
  armies,
  wins: [0, 1],
  ...changes,
});

const decide = (level, offer, label = '') =>
  botDecision(offer, rngFor(label), { rules: STANDARD, seat: 0, level });

test('bots field only legal armies, under any rules', () => {
  fc.assert(
    fc.property(anyRules, anyBot, anyBot, fc.string(), (rules, first, second, label) => {
      expect(() => playCampaign([first, second], label, rules)).not.toThrow();
    }),
    {
      numRuns: 30,
      examples: [
        [LARGEST_RULES, hard, normal, ''],
        [LARGEST_RULES, easy, easy, ''],
      ],
    },
  );
});

test('a search can afford exactly what the rules allow', () => {
  const names = ITEMS.map(({ name }) => name);
  const anyResources = fc.record({
    market: fc.subarray(names, { minLength: 8 }),
    gold: fc.nat(30),
    owned: fc.array(fc.constantFrom(...names)),
  });
  fc.assert(
    fc.property(anyArmy(), anyResources, (each, resources) => {
      expect(canAfford(lineupOf(each, STANDARD), supplyOf(resources, STANDARD))).toBe(
        checkPurchases(each, resources, STANDARD) === null,
      );
    }),
    { numRuns: 500 },
  );
});

test('the same seed gives the same campaign', () => {
  expect(playCampaign([hard, normal], 'a')).toEqual(playCampaign([hard, normal], 'a'));
});

test('normal and hard open from the whole book, less what is banned', () => {
  const book = (rules) => new Set(openings(rules, 'hard').map(written));
  expect(book(STANDARD)).toEqual(new Set(OPENING_BOOK));
  expect(book({ ...STANDARD, bans: ['axe'] })).toEqual(
    new Set(OPENING_BOOK.filter((opening) => !opening.includes('axe'))),
  );
});

test('with more gold than the book is for, an opening spends more', () => {
  for (const opening of openings({ ...STANDARD, startGold: 40 }, 'hard'))
    expect(costOf(carriedNames(opening), STANDARD)).toBeGreaterThan(STANDARD.startGold);
});

test('easy ignores the opponent, and normal beats their last army', () => {
  const other = offerWith({}, [MINE, army('Tarn cannon')]);
  expect(decide('easy', offerWith())).toEqual(decide('easy', other));
  expect(fight(MINE, THEIRS).winner).toBe(1);
  expect(fight(decide('normal', offerWith()), THEIRS).winner).toBe(0);
});

test('only hard considers the opponent’s gold', () => {
  const [poor, rich] = [0, 14].map((theirs) => offerWith({ gold: [7, theirs] }));
  expect(decide('normal', poor)).toEqual(decide('normal', rich));
  const spent = (offer) =>
    [...'abcde']
      .map((label) => costOf(purchasesFor(decide('hard', offer, label), offer.owned[0]), STANDARD))
      .reduce((sum, cost) => sum + cost);
  const helpless = [MINE, army('Kit rock')];
  expect(spent(offerWith({ gold: [7, 0] }, helpless))).toBe(0);
  expect(spent(offerWith({ gold: [7, 14] }, helpless))).toBeGreaterThan(0);
});

test('a name follows its unit’s items to a new position', () => {
  const lineup = lineupOf(army('x wand', 'x rock armor', 'x helmet', 'x axe'), STANDARD);
  expect(namesOf(nameUnits(lineup, MINE.units, ['Bex', 'Zev']))).toEqual([
    'Zev',
    'Gil',
    'Bex',
    'Dov',
  ]);
});

test('after the opening, no two units on the field share a name', () => {
  expect(BOT_UNIT_NAMES.filter((name) => UNIT_NAMES.includes(name))).toEqual([]);
  playPairing(easy, easy, 20, 'names', (simulation) => {
    const { battle, round, armies } = simulation.view('all');
    const names = armies.flatMap(namesOf);
    if (battle > 1 && round === 0) expect(new Set(names).size).toBe(names.length);
  });
});

// `npm run bench:campaign` measures these on 500 campaigns each.
test.each([
  ['a newcomer beats easy', NEWCOMER, easy, 60, 0.6],
  ['normal beats easy', normal, easy, 30, 0.75],
  ['hard beats normal', hard, normal, 20, 0.6],
  ['playing straight beats throwing two battles', normal, throwingTwo(normal), 60, 0.5],
])('%s', (label, first, second, count, goal) => {
  const played = playPairing(first, second, count, label);
  expect(shareOf(played, ({ firstWon }) => firstWon)).toBeGreaterThan(goal);
});
