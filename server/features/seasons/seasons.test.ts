import { expect, test } from 'vitest';
import { MAX_ROSTER_BYTES } from '../../lib/limits.ts';
import { OPERATOR, testServer } from '../../testing/server.ts';
import { alwaysSubmit, STRONG, WEAK } from '../tournaments/testing/live-tournament.ts';
import { openSeason } from './testing/live-season.ts';

const errorOf = async (client, name, body) => (await client.ask(name, body)).error?.code;

/** Ana has beaten Bob in the first night. */
async function afterOneNight(terms) {
  const server = await testServer();
  const season = await openSeason(server, 'Ana\nBob');
  const [ana, bob] = [await season.withCard('Ana'), await season.withCard('Bob')];
  const tournamentId = await season.newNight(terms);
  await season.play(tournamentId, [ana, bob]);
  return { server, season, seasonId: season.seasonId, ana, bob, tournamentId };
}

test('a preview stores nothing, and an import adds nobody twice, even after a rename or a merge', async () => {
  const season = await openSeason(await testServer());
  const file = 'Name;Team\nAna;Red\nBob;\nRobert;Blue';
  expect((await season.upload(file, '?preview=true')).body.added).toHaveLength(3);
  expect(await season.view()).toMatchObject({ standings: [], enrolsGuests: true });

  const [ana, bob, robert] = (await season.upload(file)).body.added.map(({ memberId }) => memberId);
  await season.asOrganiser('editMember', { memberId: ana, name: 'Anna' });
  await season.asOrganiser('merge', { memberId: robert, intoId: bob });
  expect((await season.upload(file)).body).toMatchObject({ added: [], updated: [] });
  expect(await season.view()).toMatchObject({
    enrolsGuests: false,
    standings: [
      { name: 'Anna', team: 'Red' },
      { name: 'Bob', team: 'Blue' },
    ],
  });
  const tooLarge = await season.upload('x'.repeat(MAX_ROSTER_BYTES + 1));
  expect(tooLarge.body.error.code).toBe('ERR_TOO_LARGE');
});

test("without a roster, guests become members at the end, unless they have a member's name", async () => {
  const server = await testServer();
  const season = await openSeason(server);
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  await season.play(await season.newNight(), [ana, 'bot', bob]);
  expect(await season.table()).toEqual([
    ['Ana', 2],
    ['Bob', 1],
  ]);

  const newPhone = await server.player('bob');
  await season.play(await season.newNight(), [newPhone, ana]);
  const [{ playerId, likelyMemberId: memberId }] = (await season.roster()).guests;
  expect(memberId).toBe((await season.member('Bob')).memberId);
  await season.asOrganiser('enrol', { playerId, memberId });
  expect(await season.table()).toEqual([
    ['Bob', 3],
    ['Ana', 3],
  ]);
});

test("a guest on a phone that has since become a member's is enrolled as themselves, unless the season is closed", async () => {
  const server = await testServer();
  const season = await openSeason(server, 'Ana\nCyd');
  const { seasonId, organiser } = season;
  const phone = await server.player('Gus');
  await season.play(await season.newNight(), [phone, await season.withCard('Ana')]);
  await phone.must('season:checkIn', { seasonId, code: (await season.member('Cyd')).card });
  const gus = { seasonId, playerId: phone.player.id, name: 'Gus' };
  await season.asOrganiser('close', { closed: true });
  expect(await errorOf(organiser, 'season:enrol', gus)).toBe('ERR_WRONG_PHASE');

  await season.asOrganiser('close', { closed: false });
  expect(await organiser.must('season:enrol', gus)).toEqual(
    await organiser.must('season:enrol', gus),
  );
  expect(await season.table()).toEqual([
    ['Gus', 2],
    ['Ana', 1],
    ['Cyd', 0],
  ]);
});

test('a ban hides the name of a member who was enrolled in a night that does not count', async () => {
  const server = await testServer();
  const season = await openSeason(server);
  const [tournamentId, rude] = [await season.newNight(), await server.player('Rude')];
  for (const each of [rude, await server.player('Ana')])
    await each.must('tournament:join', { tournamentId });
  for (const verb of ['start', 'end'])
    await season.organiser.must(`tournament:${verb}`, { tournamentId });
  await server.call('PUT', `operator/players/${rude.player.id}/ban`, OPERATOR, {});
  expect(await season.table()).toEqual([
    ['Ana', 0],
    ['Banned player', 0],
  ]);
});

test('two entries of one person in one night are one person', async () => {
  const server = await testServer();
  const season = await openSeason(server);
  const players = await Promise.all(['Ana', 'Bob', 'Bobby'].map((name) => server.player(name)));
  await season.play(await season.newNight(), players);
  const [bob, bobby] = [await season.member('Bob'), await season.member('Bobby')];
  await season.asOrganiser('merge', { memberId: bob.memberId, intoId: bobby.memberId });
  expect(await season.table()).toEqual([
    ['Ana', 2],
    ['Bobby', 1],
  ]);
});

test('the next night is made once, and one in which nothing was won does not count', async () => {
  const { season, seasonId, ana, bob } = await afterOneNight();
  const { organiser } = season;
  const [{ tournamentId }, again] = await Promise.all(
    [1, 2].map(() => season.asOrganiser('nextNight')),
  );
  expect(again.tournamentId).toBe(tournamentId);
  expect(await errorOf(organiser, 'season:close', { seasonId, closed: true })).toBe(
    'ERR_WRONG_PHASE',
  );
  for (const each of [ana, bob]) await each.must('tournament:join', { tournamentId });
  await organiser.must('tournament:rehearse', { tournamentId });
  for (const verb of ['start', 'end']) await organiser.must(`tournament:${verb}`, { tournamentId });
  expect((await season.view()).tournaments.map(({ counts }) => counts)).toEqual([true, false]);
  expect(await season.table()).toEqual([
    ['Ana', 2],
    ['Bob', 1],
  ]);

  await season.asOrganiser('close', { closed: true });
  expect(await errorOf(organiser, 'season:nextNight', { seasonId })).toBe('ERR_WRONG_PHASE');
  await expect(season.newNight()).rejects.toThrow('this season is closed');
  expect((await season.upload('Cyd')).status).toBe(409);
});

test("only a season's organiser adds a night, and a new key takes the nights from the others", async () => {
  const { server, season, seasonId, ana, tournamentId } = await afterOneNight();
  const night = { name: 'Mine', game: 'armies', format: 'swiss', seasonId };
  expect(await errorOf(ana, 'tournament:create', night)).toBe('ERR_FORBIDDEN');
  await ana.must('season:claim', { seasonId, code: season.key });
  const { key: nightKey } = await ana.must('tournament:key', { tournamentId });
  expect((await server.read(`tournaments/${tournamentId}`)).organiserIds).toHaveLength(2);

  await season.asOrganiser('key');
  const { organiserIds } = await server.read(`tournaments/${tournamentId}`);
  expect(organiserIds).toEqual([season.organiser.player.id]);
  expect(await errorOf(ana, 'season:claim', { seasonId, code: season.key })).toBe('ERR_FORBIDDEN');
  expect(await errorOf(ana, 'tournament:claim', { tournamentId, code: nightKey })).toBe(
    'ERR_FORBIDDEN',
  );
});

test('the table has a correction as soon as the correction is answered', async () => {
  const { server, season, seasonId, bob, tournamentId } = await afterOneNight();
  const { organiser, seasons } = server.services;
  expect((await seasons.summary(seasonId)).standings[0].name).toBe('Ana');
  const correction = { tournamentId, pairingId: 'main-1-1', winnerId: bob.player.id };
  await organiser.correct(season.organiser.player, correction);
  expect((await seasons.summary(seasonId)).standings[0].name).toBe('Bob');
});

test('a deleted night leaves the table, and a deleted season leaves its nights', async () => {
  const { server, season, seasonId, ana, bob, tournamentId } = await afterOneNight();
  const second = await season.newNight();
  await season.play(second, [bob, ana]);
  await ana.must('season:watch', { seasonId });
  await season.organiser.must('tournament:delete', { tournamentId });
  await ana.until(() => ana.last('season:changed'));
  expect(await season.table()).toEqual([
    ['Bob', 2],
    ['Ana', 1],
  ]);

  await season.asOrganiser('delete');
  expect((await season.view()).error.code).toBe('ERR_NOT_FOUND');
  expect(await server.read(`tournaments/${second}`)).toMatchObject({
    seasonId: null,
    championId: bob.player.id,
  });
});

test('deleting their data takes the name out of the season, also where an earlier phone played', async () => {
  const server = await testServer();
  const season = await openSeason(server, 'Ana\nBob');
  const [old, bob] = [await season.withCard('Ana'), await season.withCard('Bob')];
  const tournamentId = await season.newNight({ tickMs: 10 });
  alwaysSubmit(old, STRONG);
  alwaysSubmit(bob, WEAK);
  for (const each of [old, bob]) await each.must('tournament:join', { tournamentId });
  await season.organiser.must('tournament:start', { tournamentId });
  await bob.until(() => bob.last('tournament')?.phase === 'finished');
  const everything = async () => {
    const routes = [`seasons/${season.seasonId}/export`, `tournaments/${tournamentId}/export`];
    const files = await Promise.all(
      routes.map((each) => server.read(each, season.organiser.player)),
    );
    return JSON.stringify([
      files,
      await season.roster(),
      await server.match([...bob.matches.keys()][0]),
    ]);
  };
  expect(await everything()).toContain('"Ana"');

  await server.call('DELETE', 'me', (await season.withCard('Ana')).player);
  expect(await everything()).not.toContain('"Ana"');
  expect(await season.table()).toEqual([
    ['Deleted player', 2],
    ['Bob', 1],
  ]);
  expect((await server.call('GET', 'me', old.player)).status).toBe(200);
});

test('cards reach only an organiser, and a season of private nights is on no public profile', async () => {
  const { server, season, seasonId, ana, bob } = await afterOneNight({ private: true });
  const seasonsOfAna = async (viewer) =>
    server.read(`players/${ana.player.id}/seasons`, viewer.player);
  expect(await seasonsOfAna(ana)).toMatchObject([
    { id: seasonId, member: { name: 'Ana', points: 2 } },
  ]);
  expect(await seasonsOfAna(bob)).toEqual([]);
  await season.play(await season.newNight(), [ana, bob]);
  expect(await seasonsOfAna(bob)).toHaveLength(1);

  const exported = await server.read(`seasons/${seasonId}/export`, season.organiser.player);
  const seen = JSON.stringify([exported, await seasonsOfAna(bob), bob.events]);
  expect(seen).not.toContain((await season.member('Ana')).card);
});
