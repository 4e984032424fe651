import { expect, test } from 'vitest';
import { estimateMinutes } from '../../../../shared/tournaments/formats.ts';
import { standingsCsv } from '../exports.ts';
import { SimulatedTournament } from '../testing/simulated-tournament.ts';
import { endEarly, isInBreak, nextDueAt, pause, postpone, resume } from './advance.ts';
import { choosePairs } from './continuous-pairing.ts';
import { correctResult } from './correct-result.ts';
import { enter, reinstate } from './entrants.ts';

const MINUTE = 60_000;
const start = (count, terms) =>
  SimulatedTournament.start('continuous', count, { minutes: 10, ...terms });
const openSides = ({ open }) => open.map(({ sides }) => sides.toSorted());
const earnedBy = ({ view }, n) =>
  view.pairings.flatMap(({ sides, points }) => points?.[sides.indexOf(`p${n}`)] ?? []);

function goTo(night, time, edit) {
  night.now = time;
  return night.change(edit);
}

test('results count double after two wins in a row, and a correction scores them again', async () => {
  const night = await start(2);
  for (const how of ['win', 'win', 'win', 'draw', 'draw', 'win', 'win', 'loss', 'win'])
    await night.play(1, how);
  expect([earnedBy(night, 1), earnedBy(night, 2)]).toEqual([
    [2, 2, 4, 2, 1, 2, 2, 0, 2],
    [0, 0, 0, 1, 1, 0, 0, 2, 0],
  ]);
  expect(night.row(1)).toMatchObject({ scores: { points: 17 }, streak: 1 });

  await night.change((record) => correctResult(record, 'main-4-1', 'p1', 0));
  expect(earnedBy(night, 1)).toEqual([2, 2, 4, 4, 2, 2, 2, 0, 2]);
  expect(night.view.log[0].text).toBe('Continuous play, P1 vs P2: a draw is now a win for P1.');
  expect(standingsCsv(night.view).split('\r\n').slice(0, 2)).toEqual([
    '\ufeffRank,Name,Status,Wins,Draws,Losses,Byes,Points,Buchholz,Seed',
    '1,"P1",in,7,1,1,0,20,27,1',
  ]);
});

test("an opponent's forfeit scores once, is not doubled, and keeps a streak", async () => {
  const night = await start(2);
  for (const how of ['loss', 'loss', 'no-show', 'no-show', 'loss', 'double no-show', 'loss'])
    await night.play(2, how);
  expect(earnedBy(night, 1)).toEqual([2, 2, 2, 0, 4, 0, 2]);
});

test('whoever has waited longest chooses first: the nearest score that is not a rematch', () => {
  const choose = (...rows) =>
    choosePairs(
      rows.map(([points, freeAt, ...opponents], id) => ({ id, points, freeAt, opponents })),
      5000,
    ).map((pair) => pair.map(({ id }) => id));
  expect(choose([0, 2000], [8, 0], [6, 4000])).toEqual([[1, 2]]);
  expect(choose([0, 2000], [8, 0], [6, 6000])).toEqual([[1, 0]]);
  expect(choose([0, 2000], [8, 0, 2], [6, 0, 1])).toEqual([[1, 0]]);
  expect(choose([0, 0], [4, 0], [9, 1, 3], [5, 1, 2])).toEqual([
    [0, 2],
    [1, 3],
  ]);
});

test('two rest, and wait for another opponent before they meet again', async () => {
  const night = await start(4, { breakSeconds: 20 });
  night.now = MINUTE;
  await night.play(1);
  expect([night.view.nextAt, nextDueAt(night.record)]).toEqual([null, 95_000]);
  night.now = 70_000;
  await (await night.play(3)).endBreak();
  expect([night.now, openSides(night).sort()]).toEqual([
    75_000,
    [
      [1, 3],
      [2, 4],
    ],
  ]);
});

test('two wait no longer for another opponent than their match took', async () => {
  const night = await start(4);
  night.now = 8000;
  await night.play(1);
  expect(nextDueAt(night.record)).toBe(16_000);
});

test('a pause and added time move the end, and only the pause holds up a pairing', async () => {
  const night = await start(2, { breakSeconds: 20 });
  await night.play(1);
  await goTo(night, 1000, (record) => pause(record, 1000));
  await goTo(night, 20 * MINUTE);
  expect([night.open, night.view.timeUp, nextDueAt(night.record)]).toEqual([[], false, Infinity]);
  await goTo(night, 20 * MINUTE + 1000, (record) => resume(record, night.now));
  await night.change((record) => postpone(record, MINUTE));
  expect([isInBreak(night.record), night.view.endsAt, nextDueAt(night.record)]).toEqual([
    true,
    31 * MINUTE,
    20 * MINUTE + 5000,
  ]);
});

test('a series that began in time counts, and the cut seats the best who have not withdrawn', async () => {
  const night = await start(4, { bestOf: 3, topCut: 2, breakSeconds: 20 });
  await night.play(2, 'no-show');
  await night.withdraw(1);
  await night.change((record) => (record.entrants[1].onBreak = 'missed'));
  await goTo(night, 10 * MINUTE);
  expect(night.view).toMatchObject({ phase: 'running', timeUp: true, endsAt: null, nextAt: null });
  expect(() => enter(night.record, { id: 'late', name: 'Late' })).toThrow('its time is up');

  await (await night.play(4)).endBreak();
  await night.play(4);
  await night.withdraw(3);
  expect([night.record.cut, night.view.nextAt]).toEqual([[4, 2], night.now + 20_000]);
  expect([1, 2, 4].map((n) => night.row(n).cutSeed)).toEqual([undefined, 2, 1]);
  await night.endBreak();
  await night.play(4, 'no-show');
  expect([night.view.championId, night.row(2).scores.points]).toEqual(['p2', 0]);

  await night.change((record) => correctResult(record, 'main-1-2', 'p3', night.now));
  expect(night.view).toMatchObject({ phase: 'finished', championId: 'p2' });
});

test('a reinstated entrant is paired anew, and an early end drops the matches in play', async () => {
  const night = await start(2, { topCut: 2 });
  await night.withdraw(2, 'removed');
  expect([night.view.phase, night.open]).toEqual(['running', []]);
  await night.change((record) => reinstate(record, night.entrant(2), 0));
  expect(night.view.pairings.map(({ status }) => status)).toEqual(['forfeit', 'playing']);
  await night.change(endEarly);
  expect(night.view).toMatchObject({ championId: 'p1', timeUp: false, endsAt: null });
  expect(night.view.pairings).toHaveLength(1);
});

test('the estimate adds a last match and the top cut to the set time', () => {
  const terms = { format: 'continuous', minutes: 30, bestOf: 1, prepareSeconds: 100 };
  const estimate = (topCut) => estimateMinutes({ ...terms, breakSeconds: 30, topCut }, 24, 20);
  expect([estimate(0), estimate(4)]).toEqual([32, 37]);
});
