import { expect, test } from 'vitest';
import { seatStatus } from './seat-status.ts';
import { seriesLine, seriesResult } from './series-line.ts';

const plain = (text) => text.replace(/[\u2068\u2069]/g, '');
const seats = [{ name: 'Rudi' }, { name: 'Jana' }];

test('a series score is read from the side of the one who is named', () => {
  const series = { bestOf: 3, number: 3, wins: [1, 2], over: true, winner: 1 };
  const match = { seats, series, outcome: { winner: 1, reason: 'elimination' } };
  expect([null, 0, 1].map((seat) => plain(seriesResult(match, seat)))).toEqual([
    'Jana wins the series 2:1.',
    'You lose the series 1:2.',
    'You win the series 2:1.',
  ]);
  const running = { seats, series: { bestOf: 3, number: 2, wins: [0, 1], over: false } };
  expect(plain(seriesLine(running, null))).toBe('Game 2, best of 3. Jana leads 1:0.');
});

test.each([
  [{ standby: 'army' }, true, true, 'Press Ready. If time runs out, this army is sent for you.'],
  [{ standby: 'army' }, true, false, 'your earlier army fights'],
  [{ standby: 'army' }, false, false, 'your last legal army fights'],
  [{}, true, false, 'you forfeit'],
  [{}, false, false, 'you forfeit'],
  [{ loadout: 'army' }, true, false, 'Your earlier army still counts'],
])('a seat of %o, legal %s, synced %s, is told: %s', (seat, isLegal, isSynced, text) => {
  const match = { phase: 'preparing', seats, series: null, tournamentId: null, solo: false };
  const own = { loadout: null, standby: null, ...seat };
  expect(seatStatus({ match, own, kind: 'army', isLegal, isSynced })).toContain(text);
});
