import { expect, test } from 'vitest';
import { waitOf } from './start-text.ts';

const plain = (text) => text.replace(/[\u2068\u2069]/g, '');
const standings = ['Jana', 'Rudi'].map((name) => ({ playerId: name, name }));
const pairing = (matchId, live) => ({
  ...{ status: 'playing', matchIds: [matchId], sides: ['Jana', 'Rudi'] },
  live: { matchId, waitingFor: [], ...live },
});

test.each([
  [{ waitingFor: ['Jana', 'Rudi'] }, false, '2 players who are still building', undefined],
  [{ waitingFor: ['Jana'] }, true, 'The organiser is holding the start', undefined],
  [{ start: 'waiting' }, false, 'starts the battle with a countdown', undefined],
  [{ start: 'countdown' }, false, 'comes after Jana against Rudi', 'other'],
  [{ waitingFor: ['Jana'], turn: 2 }, false, 'comes after Jana against Rudi', 'other'],
])('beside a match of %j, held %s, a battle that waits reads: %s', (live, held, text, watchId) => {
  const pairings = [pairing('mine', { start: 'waiting' }), pairing('other', live)];
  const wait = waitOf('mine', false, { held, standings, pairings });
  expect([plain(wait.text), wait.watchId]).toEqual([expect.stringContaining(text), watchId]);
});
