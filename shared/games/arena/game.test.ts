import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveRules } from '../../engine/catalogue.ts';
import { createRng } from '../../engine/rng.ts';
import { SEATS } from '../../engine/seat.ts';
import { simulate } from '../../engine/simulation.ts';
import { refused, valueOf } from '../../testing/results.ts';
import { anySeed } from '../../testing/seeds.ts';
import { BUILDS } from './builds.ts';
import { arena } from './game.ts';
import { isFloor, isInReach, squaredDistance } from './room.ts';
import { DUEL, EDITIONS, MAX_ROUNDS } from './rules.ts';
import { ORC, plain, battleWith, WARRIOR } from './testing/battles.ts';

const between = (min, max) => fc.integer({ min, max });
const anyClass = (missile) =>
  fc.record({ health: between(1, 9999), melee: between(1, 999), missile, sight: between(1, 20) });
const anyArmed = anyClass(fc.record({ damage: between(1, 999), range: between(2, 16) }));
const anyRules = fc.oneof(
  fc.constantFrom(...Object.values(arena.presets)),
  fc.record({
    edition: fc.constantFrom(...EDITIONS),
    rounds: between(1, MAX_ROUNDS),
    classes: fc.record({ warrior: anyArmed, orc: anyClass(fc.constant(null)), magician: anyArmed }),
  }),
);

function checkRound(before, { cells, from, health, log: [{ attacks }] }, edition) {
  assert.deepEqual(from, before.cells);
  assert.notDeepEqual(cells[0], cells[1]);
  for (const seat of SEATS) {
    const damage = attacks.find(({ by }) => by !== seat)?.damage ?? 0;
    assert.ok(isFloor(cells[seat]) && squaredDistance(from[seat], cells[seat]) <= 1);
    assert.equal(health[seat], Math.max(0, before.health[seat] - damage));
  }
  if (edition !== 'duel') return;
  assert.deepEqual(
    attacks.map(({ kind }) => kind),
    isInReach(...cells) ? ['melee'] : attacks.map(() => 'missile'),
  );
}

test('under any rules, fighters step one cell, stay apart and inside, and lose what hits them', () => {
  fc.assert(
    fc.property(anyRules, anySeed, (raw, seed) => {
      const rules = valueOf(arena.parseRules(raw));
      const rng = createRng(seed);
      const loadouts = SEATS.map(() => rng.pick(BUILDS[rules.edition]));
      const views = [];
      const { tick } = simulate(arena, { rules, loadouts, seed }, Infinity, (simulation) =>
        views.push(simulation.view('all')),
      );
      expect(tick).toBeLessThanOrEqual(rules.rounds);
      views.slice(1).forEach((view, index) => checkRound(views[index], view, rules.edition));
    }),
    { numRuns: 200 },
  );
});

test('the totals add up every attack of the battle, though the log keeps only the last', () => {
  let attackCount = 0;
  fc.assert(
    fc.property(anyRules, anySeed, (rules, seed) => {
      const rng = createRng(seed);
      const loadouts = SEATS.map(() => rng.pick(BUILDS[rules.edition]));
      const attacks = [];
      const ended = simulate(arena, { rules, loadouts, seed }, Infinity, (simulation) =>
        attacks.push(...(simulation.view('all').log[0]?.attacks ?? [])),
      );
      attackCount += attacks.length;
      for (const seat of SEATS) {
        const own = attacks.filter(({ by }) => by === seat);
        const shots = own.filter(({ kind }) => kind === 'missile');
        expect(ended.view('all').totals[seat]).toEqual({
          blows: own.length - shots.length,
          shots: shots.length,
          hits: shots.filter(({ damage }) => damage !== null).length,
          damage: own.reduce((sum, { damage }) => sum + (damage ?? 0), 0),
        });
      }
    }),
  );
  expect(attackCount).toBeGreaterThan(200);
});

const withClass = (name, changes) => ({
  classes: { ...DUEL.classes, [name]: { ...DUEL.classes[name], ...changes } },
});

test.each([
  [{ rounds: 0 }, 'rounds'],
  [{ rounds: MAX_ROUNDS + 1 }, 'rounds'],
  [{ walls: 2 }, "unknown field 'walls'"],
  [withClass('orc', { health: 0 }), 'classes.orc.health'],
  [withClass('orc', { missile: { damage: 1, range: 2 } }), 'this class has no missile'],
  [withClass('magician', { missile: { damage: 1, range: 1 } }), 'classes.magician.missile.range'],
])('custom rules out of bounds are refused (%#)', (changes, words) => {
  expect(resolveRules(arena, changes)).toEqual(refused('ERR_BAD_REQUEST', words));
});

test('gauges show each fighter with its health', () => {
  const { setup, view } = battleWith([{ ...ORC, name: 'Gruk' }, WARRIOR], { health: [100, 0] });
  expect(arena.gauges(setup, view)).toEqual([
    [{ label: 'Gruk', note: 'bold orc', value: 100, max: 288 }],
    [{ label: 'Unknown', note: 'steady warrior', value: 0, max: 266 }],
  ]);
});

test('picks are the class and any temperament', () => {
  expect([ORC, plain('orc')].map(arena.picks)).toEqual([['orc', 'bold'], ['orc']]);
});
