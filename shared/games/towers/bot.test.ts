import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '../../engine/game.ts';
import { SEATS } from '../../engine/seat.ts';
import { valueOf } from '../../testing/results.ts';
import { anySeed } from '../../testing/seeds.ts';
import { botDeck } from './bot/choose-deck.ts';
import { botDeployment } from './bot/play.ts';
import { parseDeck } from './deck.ts';
import { parseRules } from './parse-rules.ts';
import { CLASSIC, STANDARD } from './rules.ts';
import { anyRules } from './testing/any-rules.ts';
import { battleWith } from './testing/battles.ts';
import { duel, houseBot, RANDOM_PLAYER, record, rngFor } from './testing/duels.ts';
import { viewOf } from './view.ts';

const RICH = { ...STANDARD, startMana: 10 };

const moveIn = (battle, level = 'normal') =>
  botDeployment(viewOf(battle, 0), rngFor('move'), { rules: battle.rules, seat: 0, level });

describe.each([STANDARD, CLASSIC])('under $edition rules', (rules) => {
  // The first seat is the weaker one, so it gets the larger sample.
  test.each([
    [0, 20],
    [1, 5],
  ])('normal wins four in five against random play from seat %i', (seat, games) => {
    expect(
      record(rules, houseBot('normal'), RANDOM_PLAYER, seat, games).won,
    ).toBeGreaterThanOrEqual(0.8);
  });

  test.each([
    ['normal', 'easy', 2],
    ['hard', 'normal', 12],
  ])('%s beats %s over both seats', (better, worse, games) => {
    const [first, second] = SEATS.map((seat) =>
      record(rules, houseBot(better), houseBot(worse), seat, games),
    );
    expect(first.won + second.won).toBeGreaterThan(1.5 * (first.lost + second.lost));
  });

  test('easy beats a player who does nothing', () => {
    const idle = { ...RANDOM_PLAYER, input: () => null };
    expect(record(rules, houseBot('easy'), idle, 0, 2).won).toBe(1);
  });

  test.each(BOT_LEVELS)('%s varies its deck', (level) => {
    const rng = rngFor('decks');
    const decks = Array.from({ length: 30 }, () => String(botDeck(rules, rng, level).cards.sort()));
    expect(new Set(decks).size).toBeGreaterThan(15);
  });
});

test('under any rules its deck is legal and no deployment is refused', () => {
  let deployed = 0;
  fc.assert(
    fc.property(anyRules, fc.constantFrom(...BOT_LEVELS), anySeed, (raw, level, seed) => {
      const rules = valueOf(parseRules(raw));
      const refusals = [];
      const { decks } = duel(rules, [houseBot(level), houseBot(level)], seed, (battle) => {
        refusals.push(...battle.sides.flatMap(({ refusal }) => refusal ?? []));
        deployed += battle.afterCommands.deployed.length;
      });
      expect(refusals).toEqual([]);
      for (const deck of decks) expect(valueOf(parseDeck(deck, rules))).toEqual(deck);
    }),
    { numRuns: 60 },
  );
  expect(deployed).toBeGreaterThan(300);
});

test.each(['normal', 'hard'])('%s meets a large attack in its lane', (level) => {
  const attack = [14, 15, 16].map((column) => [1, '7', 16, column]);
  const { row, column } = moveIn(battleWith(attack, RICH), level);
  expect(row).toBeGreaterThan(10);
  expect(column).toBeLessThan(14);
});

test('it supports a unit that is about to cross with mana that it would otherwise save', () => {
  expect(moveIn(battleWith())).toBeNull();
  expect(moveIn(battleWith([[0, '7', 6, 22]])).column).toBeGreaterThan(15);
});

test('it waits while its side of the field is full', () => {
  const crowd = Array.from({ length: 100 }, (_, n) => [
    0,
    '5',
    1 + (n % 20),
    12 + Math.floor(n / 20),
  ]);
  expect(moveIn(battleWith(crowd, RICH))).toBeNull();
  expect(moveIn(battleWith(crowd.slice(1), RICH))).not.toBeNull();
});

test('it moves only in every fifth tick', () => {
  const moves = [1800, 1799, 1798, 1797, 1796, 1795].map(
    (countdown) => moveIn({ ...battleWith([], RICH), countdown }) !== null,
  );
  expect(moves).toEqual([true, false, false, false, false, true]);
});
