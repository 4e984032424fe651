import { expect, test } from 'vitest';
import { testServer } from '../../../testing/server.ts';
import { openSeason } from '../testing/live-season.ts';

test("a season's and a night's CSV carry member ids, and can be imported again", async () => {
  const server = await testServer();
  const season = await openSeason(server, '=1+1\nBob');
  const tournamentId = await season.newNight();
  await season.play(tournamentId, [await season.withCard('=1+1'), await season.withCard('Bob')]);
  const { memberId } = await season.member('Bob');
  const headers = { Authorization: `Bearer ${season.organiser.player.token}` };

  for (const [path, name] of [
    [`seasons/${season.seasonId}`, 'Rob'],
    [`tournaments/${tournamentId}`, 'Robert'],
  ]) {
    const csv = await (await fetch(`${server.url}/api/${path}/standings.csv`, { headers })).text();
    const { body } = await season.upload(csv.replace('Bob', name), '?preview=true');
    expect(body).toMatchObject({
      added: [],
      updated: [{ memberId, name }],
      skipped: [{ name: '=1+1', cause: 'member' }],
    });
  }
});
