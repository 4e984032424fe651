import { expect, test } from 'vitest';
import { STANDARD } from '../../../../shared/games/towers/rules.ts';
import { snapshotOf } from './entities.ts';
import { Scene } from './scene.ts';

const TOWERS = [100, 100, 100, 100, 100, 100];
const unit = (id, card, x, health = 100) => [id, id % 2, card, 5, Math.floor(x), 5.5, x, health, 1];
const snapshot = (tick, units, more = {}) =>
  snapshotOf(tick, { towers: TOWERS, units, strikes: [], ...more }, STANDARD);

function setUp(first) {
  const bursts = [];
  const scene = new Scene((burst) => bursts.push(burst));
  scene.receive(first, 100);
  const run = (ms) => Array.from({ length: ms / 10 }, () => scene.advance(10));
  return { scene, bursts, run };
}

test('a unit walks evenly though ticks come late, twice or not at all', () => {
  const walker = (tick) => snapshot(tick, [unit(0, '1', 1 + tick * 0.3)]);
  const { scene } = setUp(walker(0));
  const lateness = [0, 90, 10, 120, 30, 0, 60];
  const steps = [];
  for (let now = 0, tick = 1; now < 10_000; now += 10) {
    for (; tick * 100 + lateness[tick % 7] <= now; tick++) {
      if (tick % 11 > 0) scene.receive(walker(tick), 100);
      if (tick % 5 === 0) scene.receive(walker(tick), 100);
    }
    const before = scene.entities.get(0).x;
    scene.advance(10);
    if (now > 2000) steps.push((scene.entities.get(0).x - before) / 0.03);
  }
  expect(Math.min(...steps)).toBeGreaterThan(0.7);
  expect(Math.max(...steps)).toBeLessThan(1.3);
});

test('a shell flies to its target, and the damage shows when it lands', () => {
  const { scene, bursts, run } = setUp(
    snapshot(0, [unit(0, 'E', 10), unit(1, '1', 15), unit(3, '1', 16)]),
  );
  const hurt = [unit(0, 'E', 10), unit(1, '1', 15, 70), unit(3, '1', 16, 70)];
  scene.receive(
    snapshot(2, hurt, {
      strikes: [
        [0, 1],
        [0, 3],
      ],
    }),
    100,
  );
  run(100);
  expect(scene.shots.map(({ kind, to }) => [kind, to.state.id, to.state.health])).toEqual([
    ['shell', 1, 100],
    ['blast', 3, 100],
  ]);
  run(200);
  expect(scene.entities.get(1)).toMatchObject({
    state: { health: 70 },
    trailingHealth: expect.closeTo(100, -1),
  });
  expect(bursts.filter(({ kind }) => kind === 'splash')).toMatchObject([{ id: 1 }]);
});

test('a new unit shows at once, and dead entities are removed after their effect', () => {
  const { scene, bursts, run } = setUp(snapshot(0, [unit(0, '1', 10)]));
  const towers = TOWERS.with(3, null);
  scene.receive(snapshot(1, [], { towers }), 100);
  scene.receive(snapshot(2, [unit(1, '3', 30)], { towers }), 100);
  expect(scene.entities.has(1)).toBe(true);
  run(2000);
  expect(bursts.map(({ kind, id }) => `${kind} ${id}`)).toEqual([
    'arrival 1',
    'collapse -4',
    'death 0',
  ]);
  expect([...scene.entities.keys()]).toEqual([-1, -2, -3, -5, -6, 1]);
});

test.each([
  ['going back', 40, 100],
  ['a long gap', 500, 100],
  ['a still picture', 51, 0],
])('%s is shown at once, with no effects', (_, tick, tickMs) => {
  const { scene, bursts } = setUp(snapshot(50, [unit(0, '1', 10), unit(1, '1', 30)]));
  scene.receive(snapshot(tick, [unit(0, '1', 20)]), tickMs);
  expect(scene.entities.get(0).x).toBe(20);
  expect(scene.entities.has(1)).toBe(false);
  expect(bursts).toEqual([]);
});
