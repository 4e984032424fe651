import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resolveRules } from '../../../engine/catalogue.ts';
import { verifyReplay } from '../../../engine/replay.ts';
import { createRng } from '../../../engine/rng.ts';
import { SEATS } from '../../../engine/seat.ts';
import { Simulation, simulate } from '../../../engine/simulation.ts';
import { valueOf } from '../../../testing/results.ts';
import { anySeed, SEED } from '../../../testing/seeds.ts';
import { games } from '../../registry.ts';
import { fight } from '../fight.ts';
import { ITEMS } from '../items.ts';
import { army } from '../testing/armies.ts';
import { campaign } from './game.ts';
import { drawMarket, wagonOf } from './market.ts';
import { BLITZ, STANDARD } from './rules.ts';

const OPENING = army('a axe', 'b spear', 'c rock');
const FEEBLE = army('z dagger');

/** Plays on to the next turn or the end. */
function advance(simulation, decisions = [[], []]) {
  simulation.step(decisions);
  while (!simulation.turn() && !simulation.outcome()) simulation.step();
  return simulation;
}

const firstTurn = (loadouts, rules = STANDARD, seed = SEED) =>
  advance(new Simulation(campaign, { rules, loadouts, seed }));

function errorOf(simulation, raw) {
  const parsed = campaign.turns.parseDecision(raw, simulation.rules);
  return parsed.ok ? simulation.checkDecision(0, parsed.value) : parsed.error;
}

describe('the worked example', () => {
  function secondMarket() {
    const simulation = firstTurn([OPENING, FEEBLE]);
    const market = ['armor', 'spear', 'wand', 'gloves', 'rock', 'hammer'];
    simulation.state = { ...simulation.state, market };
    return simulation;
  }

  test('an opening of 7 gold leaves 10 for battle 2', () => {
    expect(firstTurn([OPENING, FEEBLE]).turn()).toEqual({
      number: 2,
      seats: [0, 1],
      seconds: 45,
      offer: {
        market: expect.any(Array),
        gold: [10, 14],
        owned: [['axe', 'spear', 'rock'], ['dagger']],
        armies: [OPENING, FEEBLE],
        wins: [1, 0],
      },
    });
  });

  test('the next army costs 7, and leaves the axe in the wagon', () => {
    const simulation = secondMarket();
    const next = army('a spear armor', 'b spear rock', 'c rock');
    expect(errorOf(simulation, next)).toBeNull();
    simulation.step([[next], []]);
    expect(simulation.view('spectator')).toMatchObject({
      battle: 2,
      round: 0,
      hp: [[100, 100, 100], [100]],
      gold: [3, 14],
      changes: [
        { bought: ['armor', 'spear', 'rock'], fromWagon: [], toWagon: ['axe'], isSame: false },
        { bought: [], fromWagon: [], toWagon: [], isSame: true },
      ],
    });
    expect(wagonOf(next, advance(simulation).turn().offer.owned[0])).toEqual(['axe']);

    simulation.step([[OPENING], []]);
    const [changes] = simulation.view('spectator').changes;
    expect(changes).toMatchObject({ bought: [], fromWagon: ['axe'] });
  });

  test.each([
    [
      army('a rock rock', 'b rock'),
      'ERR_NOT_FOR_SALE',
      "the army needs 3 of 'rock', but you own 1 and this market sells 1",
    ],
    [
      army('a sword'),
      'ERR_NOT_FOR_SALE',
      "the army needs 1 of 'sword', but you own 0 and this market sells 0",
    ],
    [army('a axe', 'b axe'), 'ERR_NOT_FOR_SALE', 'you own 1 and this market sells 0'],
    [army('a wand', 'b sword'), 'ERR_NOT_FOR_SALE', "'sword'"],
    [army('a wand'), 'ERR_BUDGET', 'the new items (wand) cost 14, and you have 10 gold'],
    [army('a armor gloves', 'b hammer'), 'ERR_BUDGET', 'cost 11'],
    [army(), 'ERR_UNIT_COUNT', 'not 0'],
    [army(...'abcdef'.split('').map((name) => `${name} rock`)), 'ERR_UNIT_COUNT', 'not 6'],
    [army('a'), 'ERR_ITEM_COUNT', 'no item'],
    [army('a rock spear armor'), 'ERR_ITEM_COUNT', '3 items'],
    [army('a rok'), 'ERR_WRONG_ITEM', "did you mean 'rock'?"],
    [army('a axe rock'), 'ERR_SLOTS', '3 slots'],
    [7, 'ERR_BAD_REQUEST', 'an army is army text'],
  ])('refuses %j with %s', (decision, code, message) => {
    expect(errorOf(secondMarket(), decision)).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });

  test('the whole purse may be spent, on an army in text', () => {
    expect(errorOf(secondMarket(), 'a ARMOR spear\r\nb hammer\r\nc spear\r\nd axe')).toBeNull();
  });
});

test.each([
  [army('a fireball'), STANDARD, undefined],
  [army('a fireball rock'), STANDARD, 'ERR_BUDGET'],
  [army('a rock', 'b rock'), STANDARD, 'ERR_NOT_FOR_SALE'],
  [army('a rock'), { ...STANDARD, bans: ['rock'] }, 'ERR_BANNED'],
  [army('a wand'), { ...STANDARD, startGold: 14 }, undefined],
])('the opening %j', (opening, rules, code) => {
  expect(campaign.parseLoadout(opening, rules).error?.code).toBe(code);
});

test.each([
  [STANDARD, [OPENING, FEEBLE], { winner: 0, reason: 'wins', scores: [4, 0] }, 4],
  [BLITZ, [FEEBLE, OPENING], { winner: 1, reason: 'wins', scores: [0, 3] }, 3],
  [STANDARD, [OPENING, OPENING], { winner: null, reason: 'limit', scores: [0, 0] }, 9],
  [BLITZ, [OPENING, OPENING], { winner: null, reason: 'limit', scores: [0, 0] }, 7],
])('a campaign in which nobody decides: %#', (rules, loadouts, outcome, battles) => {
  const simulation = simulate(campaign, { rules, loadouts, seed: SEED });
  expect(simulation.outcome()).toEqual(outcome);
  expect(simulation.view('all').battle).toBe(battles);
});

test('after the last battle, one more win is enough', () => {
  const simulation = firstTurn([OPENING, OPENING]);
  advance(simulation, [[army('c rock')], []]);
  while (!simulation.outcome()) advance(simulation, [[OPENING], []]);
  expect(simulation.outcome()).toEqual({ winner: 1, reason: 'limit', scores: [0, 1] });
});

test('markets have six different items, each equally often, and never a banned one', () => {
  const [rules, rng] = [{ ...STANDARD, bans: ['wand'] }, createRng(SEED)];
  const markets = Array.from({ length: 5000 }, () => drawMarket(rules, rng));
  expect(new Set(markets.map((market) => new Set(market).size))).toEqual(new Set([6]));
  for (const { name } of ITEMS) {
    const share = markets.filter((market) => market.includes(name)).length / markets.length;
    expect(share).toBeCloseTo(name === 'wand' ? 0 : 6 / 15, 1);
  }
});

test('gold and items are conserved, and each battle ends as it would in Armies', () => {
  const price = (name) => ITEMS.find((item) => item.name === name).price;
  const count = (names, name) => names.filter((each) => each === name).length;
  const numbers = fc.record({
    income: fc.nat(12),
    purse: fc.nat(20),
    stalls: fc.nat(20),
    wins: fc.integer({ min: 2, max: 5 }),
  });
  const tries = { legal: 0, refused: 0 };
  fc.assert(
    fc.property(anySeed, numbers, (seed, changes) => {
      const [rules, rng] = [{ ...STANDARD, ...changes }, createRng(seed)];
      const simulation = firstTurn([OPENING, FEEBLE], rules, seed);
      while (simulation.turn()) {
        const { market, gold, owned, armies } = simulation.turn().offer;
        // Worked out here from the rules, apart from the code under test.
        const plans = SEATS.map((seat) => {
          const names = Array.from({ length: rng.int(1, 5) }, () =>
            rng.pick([...owned[seat], ...market]),
          );
          const bought = names.filter(
            (name, index) => count(names.slice(0, index + 1), name) > count(owned[seat], name),
          );
          const cost = bought.reduce((sum, name) => sum + price(name), 0);
          const isLegal =
            cost <= gold[seat] &&
            bought.every((name) => count(bought, name) <= count(market, name));
          const draft = army(...names.map((name) => `u ${name}`));
          expect(simulation.checkDecision(seat, draft) === null).toBe(isLegal);
          tries[isLegal ? 'legal' : 'refused'] += 1;
          return isLegal ? { draft, bought, cost } : { draft: armies[seat], bought: [], cost: 0 };
        });
        advance(
          simulation,
          plans.map(({ draft }) => [draft]),
        );
        const { state } = simulation;
        expect(state.results.at(-1)).toBe(fight(plans[0].draft, plans[1].draft).winner);
        for (const [seat, { bought, cost }] of plans.entries()) {
          const left = gold[seat] - cost;
          expect(state.gold[seat]).toBe(
            state.market ? Math.min(rules.purse, left + rules.income) : left,
          );
          expect(state.owned[seat].toSorted()).toEqual([...owned[seat], ...bought].toSorted());
        }
      }
    }),
  );
  expect(Math.min(tries.legal, tries.refused)).toBeGreaterThan(100);
});

test.each([
  [{ wins: 0 }, 'wins: must be a whole number from 1 to 10'],
  [{ turnSeconds: 0.5 }, 'turnSeconds: must be a whole number from 1 to 3600'],
  [{ startGold: 0 }, 'startGold: 0 buys no item'],
  [{ bans: ['wnad'] }, "bans: no item 'wnad'"],
  [{ budget: 24 }, "unknown field 'budget'"],
  [{ items: [{ ...ITEMS[2], price: undefined }] }, "a market needs prices, and 'sword' has none"],
])('custom rules %j are refused', (changes, message) => {
  expect(resolveRules(campaign, changes).error.message).toContain(message);
});

test('every setting can be changed', () => {
  const changes = { wins: 2, turnSeconds: 9, startGold: 30, income: 1, purse: 40, stalls: 3 };
  const items = ITEMS.slice(0, 5);
  expect(valueOf(resolveRules(campaign, { ...changes, items, bans: ['WAND'] }))).toEqual({
    name: 'custom',
    values: { ...changes, items, bans: ['wand'] },
  });
});

describe('a replay', () => {
  const replay = JSON.parse(readFileSync(new URL('released/v1-blitz.json', import.meta.url)));
  const [[tick], ...rest] = replay.inputs;

  test.each([
    [[[tick, 0, army('a wand', 'b wand')], ...rest], "entry 1: the army needs 2 of 'wand'"],
    [[[tick, 0, 'nonsense'], ...rest], 'entry 1: '],
    [[[tick - 1, 0, OPENING], ...rest], 'entry 1: this seat has nothing to decide now'],
    [replay.inputs.toReversed(), 'out of order'],
  ])('with a decision that could not have been made is refused: %#', (inputs, message) => {
    expect(verifyReplay({ ...replay, inputs }, games).error.message).toContain(message);
  });
});
