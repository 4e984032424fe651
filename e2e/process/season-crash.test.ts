import { expect, test } from 'vitest';
import { openSeason, seasonOn } from '../../server/features/seasons/testing/live-season.ts';
import { scratchFolder } from '../../server/testing/server.ts';
import { start } from '../support/killable-server.ts';

test('killed during a check-in, a season keeps its table, its cards and who was waiting', async () => {
  const data = scratchFolder();
  const first = await start(data);
  const before = await openSeason(first, 'Ana\nBob');
  const { seasonId } = before;
  await before.play(await before.newNight(), [
    await before.withCard('Bob'),
    await before.withCard('Ana'),
  ]);
  const { tournamentId } = await before.asOrganiser('nextNight');
  const [phone, { memberId }] = [await first.player('Phone'), await before.member('Ana')];
  await phone.must('season:ask', { seasonId, memberId, tournamentId });
  const stored = [await before.view(), await before.roster()];
  await first.kill();

  const second = await start(data);
  const after = seasonOn(second, await second.connect(before.organiser.player), seasonId);
  expect([await after.view(), await after.roster()]).toEqual(stored);
  await after.asOrganiser('confirm', { playerId: phone.player.id, memberId, confirmed: true });
  expect((await second.read(`tournaments/${tournamentId}`)).standings).toMatchObject([
    { name: 'Ana', memberId, playerId: phone.player.id },
  ]);
});
