import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bySeat, otherSeat, swapIf } from '../../../engine/seat.ts';
import { Simulation } from '../../../engine/simulation.ts';
import { anySeed } from '../../../testing/seeds.ts';
import { MOVES } from '../battle.ts';
import { FAIR, fieldIn, STANDARD, towers, ZONES } from '../index.ts';
import { COLUMNS, mirrored } from '../map.ts';
import { anyRules } from '../testing/any-rules.ts';
import { RANDOM_PLAYER, rngFor } from '../testing/duels.ts';

const TURNED = new Map(
  [
    [MOVES.walkLeft, MOVES.walkRight],
    [MOVES.attackLeft, MOVES.attackRight],
    [MOVES.standLeft, MOVES.standRight],
  ].flatMap((pair) => [pair, pair.toReversed()]),
);

const mirrorInputs = (inputs) => inputs.map((one) => ({ ...one, column: mirrored(one.column) }));

const mirrorId = (id) => (id >= 0 ? id : id >= -3 ? id - 3 : id + 3);

const mirrorView = (view) => ({
  countdown: view.countdown,
  towers: [...view.towers.slice(3), ...view.towers.slice(0, 3)],
  units: fieldIn(view).units.map(({ id, seat, card, row, column, y, x, health, move }) => [
    ...[id, otherSeat(seat), card, row, mirrored(column)],
    ...[y, Number((COLUMNS - x).toFixed(2)), health, TURNED.get(move) ?? move],
  ]),
  strikes: view.strikes.map((strike) => strike.map(mirrorId)),
  sides: view.sides.toReversed(),
});

const textOf = (view) => JSON.stringify({ ...view, strikes: view.strikes.toSorted() });

/** Both sides often play in the same tick, several cards, and onto cells that are refused. */
function randomInputs(view, rng, [nearest, farthest]) {
  if (rng.int(0, 9) > 0) return [[], []];
  return bySeat((seat) =>
    Array.from({ length: rng.int(0, 2) }, () => {
      const depth = rng.int(nearest, farthest);
      const card = rng.pick(view.sides[seat].hand);
      return { card, row: rng.int(...ZONES[seat].rows), column: seat ? mirrored(depth) : depth };
    }),
  );
}

/** Plays a match and its mirror image. Gives the tick in which they first differ, if they do. */
function firstDifference(rules, seed, depths) {
  const rng = rngFor(seed);
  const loadouts = bySeat(() => RANDOM_PLAYER.deck(rules, rng));
  const match = new Simulation(towers, { rules, seed, loadouts });
  const mirror = new Simulation(towers, { rules, seed, loadouts: loadouts.toReversed() });
  while (!match.outcome()) {
    const inputs = randomInputs(match.view('all'), rng, depths);
    match.step(inputs);
    mirror.step(inputs.map(mirrorInputs).toReversed());
    if (textOf(mirrorView(match.view('all'))) !== textOf(mirror.view('all'))) return match.tick;
  }
  const { winner, scores, ...rest } = match.outcome();
  expect(mirror.outcome()).toEqual({
    ...rest,
    winner: swapIf(true)(winner),
    scores: scores.toReversed(),
  });
  return null;
}

const ANYWHERE = [1, 25];
const AT_THE_RIVER = [21, 25];

test.each([
  ['the preset', fc.constant(FAIR), 5],
  ['custom rules', anyRules.map((rules) => ({ ...rules, edition: 'fair' })), 30],
])('under %s, swapped seats and mirrored inputs mirror every view', (_, someRules, numRuns) => {
  fc.assert(
    fc.property(someRules, anySeed, fc.constantFrom(ANYWHERE, AT_THE_RIVER), (...match) => {
      expect(firstDifference(...match)).toBeNull();
    }),
    { numRuns },
  );
});

test('the same check detects that standard rules do not mirror', () => {
  expect(firstDifference(STANDARD, '1'.repeat(32), ANYWHERE)).toBeGreaterThan(0);
});

test.each(FAIR.cards.map(({ code }) => code))('card %s on mirrored cells draws', (card) => {
  const others = FAIR.cards.map(({ code }) => code).filter((code) => code !== card);
  const deck = { cards: [card, ...others.slice(0, 7)] };
  const rules = { ...FAIR, startMana: 10, seconds: 40, overtimeSeconds: 0 };
  const match = new Simulation(towers, { rules, seed: '2'.repeat(32), loadouts: [deck, deck] });
  const inputs = [{ card, row: 6, column: 20 }];
  match.step([inputs, mirrorInputs(inputs)]);
  expect(match.view('all').units).toHaveLength(2);
  while (!match.outcome()) {
    const { units } = fieldIn(match.view('all'));
    const sides = bySeat((seat) => units.find((unit) => unit.seat === seat)?.health);
    expect(sides[0]).toBe(sides[1]);
    match.step();
  }
  expect(match.outcome().winner).toBeNull();
});
