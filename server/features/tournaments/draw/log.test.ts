import { expect, test } from 'vitest';
import { applyPatch } from '../../../../shared/sync/apply-patch.ts';
import { createPatch } from '../../../../shared/sync/create-patch.ts';
import { SimulatedTournament } from '../testing/simulated-tournament.ts';
import { correctResult } from './correct-result.ts';
import { readLog } from './log.ts';

async function correctedFinal() {
  const { record } = await (await SimulatedTournament.start('single', 2)).playBatch();
  correctResult(record, 'main-1-1', 'p2', 5);
  return record;
}

test('an entry has a key and values, with the names that its entrants have now', async () => {
  const record = await correctedFinal();
  expect(JSON.stringify(record.log)).not.toMatch(/P[12]/);
  record.entrants[1].name = '{1} $&';
  expect(readLog(record)).toEqual([
    {
      at: 5,
      text: 'Final, P1 vs {1} $&: a win for P1 is now a win for {1} $&.',
      key: 'log.corrected',
      values: {
        round: { message: 'Final', key: 'rounds.final' },
        first: 'P1',
        second: '{1} $&',
        change: {
          message: 'a win for P1 is now a win for {1} $&',
          key: 'log.winToWin',
          values: { formerWinner: 'P1', winner: '{1} $&' },
        },
      },
    },
  ]);
});

test('a name that the server gives can be translated', async () => {
  const record = await correctedFinal();
  record.entrants[0].isBanned = true;
  Object.assign(record.entrants[1], { name: 'Bot Cog', botLevel: 'easy' });
  const [{ text, values }] = readLog(record);
  expect(text).toContain('Banned player vs Bot Cog');
  expect(values).toMatchObject({
    first: { key: 'log.bannedPlayer' },
    second: { key: 'log.bot', values: { name: 'Cog' } },
  });
});

test('an entry of an earlier release has only its text, and a patch carries both kinds', async () => {
  const record = await correctedFinal();
  record.log.push({ at: 6, text: '{1} was removed.' });
  correctResult(record, 'main-1-1', 'p1', 7);
  const log = readLog(record);
  expect(log[1]).toStrictEqual({ at: 6, text: 'P1 was removed.' });
  const patch = JSON.parse(JSON.stringify(createPatch({ log: [] }, { log })));
  expect(applyPatch({ log: [] }, patch)).toEqual({ log });
});
