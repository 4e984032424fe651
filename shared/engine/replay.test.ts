import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { games } from '../games/registry.ts';
import { refused } from '../testing/results.ts';
import { readReplay, verifyReplay } from './replay.ts';

const text = readFileSync(
  new URL('../games/armies/released/v1-battle.json', import.meta.url),
  'utf8',
);
const replay = JSON.parse(text);

function check(contents) {
  const read = readReplay(contents);
  return read.ok ? verifyReplay(read.value, games) : read;
}

test.each([
  [{ format: 'other' }, 'not a replay'],
  [{ version: 2, players: 'of another shape' }, 'format 2 needs a newer Muster'],
  [{ gameVersion: 99 }, 'version 99 of Armies needs a newer Muster'],
  [{ seed: '0'.repeat(32) }, 'damaged replay: seed'],
  [{ loadouts: null }, 'needs its loadouts'],
  [{ loadouts: ['A axe axe', 'B axe'] }, 'damaged replay: loadouts'],
  [{ rules: { name: 'classic', values: {} } }, 'damaged replay: rules'],
  [{ inputs: [[1, 0, 'x']] }, 'inputs, entry 1: Armies takes none'],
  [{ inputs: [[1, 0, 'x'], 0] }, 'inputs, entry 2: an input is [tick, seat'],
  [{ ticks: 7 }, 'at tick 7, but'],
  [{ outcome: { winner: 1, reason: 'elimination' } }, 'but its inputs give a win for player 1'],
  [{ loadouts: replay.loadouts.toReversed() }, 'but its inputs give a win for player 2'],
  [
    { concession: { seat: 0, reason: 'resign' }, outcome: { winner: 1, reason: 'resign' } },
    'inputs give',
  ],
  [{ concession: { seat: 0, reason: 'forfeit' } }, 'inputs give'],
])('a replay changed by %j is refused', (changes, words) => {
  const result = check(JSON.stringify({ ...replay, ...changes }));
  expect(result).toEqual(refused(expect.stringMatching(/^ERR_/), words));
});

test.each([
  ['rules.values', (list) => ({ rules: { name: 'custom', values: { items: list } } })],
  ['loadouts, entry 2', (list) => ({ loadouts: ['A axe', { units: list }] })],
  ['inputs, entry 1, entry 3', (list) => ({ inputs: [[1, 0, { units: list }]] })],
  ['outcome.details', (list) => ({ outcome: { ...replay.outcome, details: { ...list } } })],
])('a huge list in %s is refused by its size', (place, changesWith) => {
  const contents = JSON.stringify({ ...replay, ...changesWith(Array(100_001).fill(0)) });
  expect(readReplay(contents)).toEqual(refused('ERR_BAD_REQUEST', `${place}: it holds more than`));
});

test('a file that was cut short is refused', () => {
  expect(check(text.slice(0, 200))).toEqual(refused('ERR_BAD_REQUEST', 'not valid JSON'));
});

test('any value in any field gives the true outcome or a typed error', () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(replay)), fc.jsonValue(), (field, value) => {
      const result = check(JSON.stringify({ ...replay, [field]: value }));
      outcomes.add(result.ok);
      if (result.ok) expect(result.value).toEqual(replay.outcome);
      else expect(result.error.code).toMatch(/^ERR_/);
    }),
    { numRuns: 1000 },
  );
  expect(outcomes).toEqual(new Set([true, false]));
});
