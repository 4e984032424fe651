import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { armies } from '../../../shared/games/armies/game.ts';
import { Capacity, MIN_MATCHES } from './capacity.ts';
import { ASSUMED_CAPACITY, capacityOf, SAMPLE_COUNT } from './estimate.ts';

const sample = (demand, utilisation, lateShare = 0) => ({ demand, utilisation, lateShare });
const steady = (...figures) => Array(SAMPLE_COUNT).fill(sample(...figures));
const share = fc.double({ min: 0, max: 1, noNaN: true });
const demand = fc.integer({ min: 1, max: 50_000 });

test('a node whose ticks keep slipping has no room, however idle its thread is', () => {
  fc.assert(
    fc.property(demand, share, (running, utilisation) => {
      expect(capacityOf(steady(running, utilisation, 0.5))).toBeLessThan(running);
    }),
  );
});

test('a stall of two samples changes nothing', () => {
  fc.assert(
    fc.property(demand, share, (running, utilisation) => {
      const usual = steady(running, utilisation);
      const stalled = [...usual.slice(2), sample(running, 1, 1), sample(running, 1, 1)];
      expect(capacityOf(stalled)).toBe(capacityOf(usual));
    }),
  );
  expect(capacityOf([sample(1000, 1, 1), sample(1000, 1, 1)])).toBe(ASSUMED_CAPACITY);
});

test('a few battles are not blamed for a thread that is busy with other work', () => {
  expect(capacityOf(steady(100, 1))).toBeGreaterThan(0.75 * ASSUMED_CAPACITY);
});

test.each([40, 115, 400])(
  'with ticks of %i µs, it settles at three quarters of the thread',
  (µs) => {
    let running = 500;
    for (let round = 0; round < 20; round++) {
      const needed = (running * µs) / 1e6;
      running = capacityOf(steady(running, Math.min(1, needed), needed > 1 ? 1 : 0));
    }
    expect((running * µs) / 1e6).toBeCloseTo(0.75, 2);
  },
);

/** Each of its matches needs 10 ticks a second. */
function node() {
  vi.useFakeTimers({ toFake: ['Date', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const matches = new Map();
  const capacity = new Capacity({ get: (id) => matches.get(id), all: () => [...matches.values()] });
  let lastId = 0;
  const add = (count, fields = {}) =>
    Array.from({ length: count }, () => {
      const id = String(++lastId);
      const record = { id, phase: 'running', tickMs: 100, tournamentId: null, ...fields };
      const simulation = record.phase === 'running' ? { tick: 1 } : null;
      matches.set(id, { record: { createdAt: Date.now(), ...record }, game: armies, simulation });
      return id;
    });
  const isFull = () => capacity.status().isOverloaded;
  return { matches, capacity, add, isFull };
}

const FULL = Math.ceil(ASSUMED_CAPACITY / 10);

test.each([
  [MIN_MATCHES - 1, false],
  [MIN_MATCHES, true],
])('ticks that slip for seconds among %i matches: overloaded is %s', (count, isOverloaded) => {
  const { capacity, add, isFull } = node();
  add(count);
  for (let second = 0; second < SAMPLE_COUNT; second++) {
    vi.advanceTimersByTime(1000);
    capacity.ticked(400);
  }
  expect(capacity.status()).toMatchObject({ isOverloaded, lateShare: 1 });
  vi.advanceTimersByTime(10_000);
  expect(isFull()).toBe(false);
});

test('a tournament keeps its room between rounds, and gives it up in the end', () => {
  const { matches, add, isFull } = node();
  const round = add(2, { tournamentId: 'cup' });
  add(FULL - 2);
  expect(isFull()).toBe(true);
  for (const id of round) matches.delete(id);
  vi.advanceTimersByTime(60_000);
  expect(isFull()).toBe(true);
  vi.advanceTimersByTime(300_000);
  expect(isFull()).toBe(false);
});

test('a match that nobody joins gives up its room, and must then be admitted again', () => {
  const { capacity, add, isFull } = node();
  const [id] = add(FULL, { phase: 'waiting' });
  expect(isFull()).toBe(true);
  expect(() => capacity.admit(id, 10)).not.toThrow();
  vi.advanceTimersByTime(30_000);
  expect(isFull()).toBe(false);
  add(FULL);
  expect(() => capacity.admit(id, 10)).toThrow('too busy');
});

test('room that was held for a match that was never stored is given back', () => {
  const { capacity, isFull } = node();
  for (let id = 0; id < FULL; id++) capacity.admit(String(id), 10);
  expect(isFull()).toBe(true);
  vi.advanceTimersByTime(30_000);
  expect(isFull()).toBe(false);
});
