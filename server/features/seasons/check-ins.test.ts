import { expect, test } from 'vitest';
import { testServer } from '../../testing/server.ts';
import { pendingMatch, STRONG, WEAK } from '../tournaments/testing/live-tournament.ts';
import { openSeason } from './testing/live-season.ts';

async function setUp(names = 'Ana\nBob') {
  const server = await testServer();
  const season = await openSeason(server, names);
  const tournamentId = await season.newNight({ tickMs: 10 });
  const entrants = async (id = tournamentId) =>
    (await server.read(`tournaments/${id}`)).standings.map(({ name, playerId }) => [
      name,
      playerId,
    ]);
  const membership = ({ player }) => server.read(`seasons/${season.seasonId}/membership`, player);
  return { server, season, seasonId: season.seasonId, tournamentId, entrants, membership };
}

test("a card gives the member's seat, and nothing of the player who had it", async () => {
  const { server, season, tournamentId, entrants } = await setUp();
  const [old, bob] = [await season.withCard('Ana'), await season.withCard('Bob')];
  for (const each of [old, bob]) await each.must('tournament:join', { tournamentId });
  await server.call('POST', 'me/loadouts', old.player, {
    game: 'armies',
    name: 'A',
    loadout: WEAK,
  });
  await old.must('draft:save', { tournamentId, loadout: 'Secret sword' });

  const phone = await season.withCard('Ana');
  await phone.must('tournament:join', { tournamentId });
  await season.organiser.must('tournament:start', { tournamentId });
  await pendingMatch(phone);
  await phone.until(() => phone.last('seat'));
  expect(await entrants()).toEqual([
    ['Ana', phone.player.id],
    ['Bob', bob.player.id],
  ]);
  expect(JSON.stringify(phone.events)).not.toContain('Secret');
  expect(await server.read('me/loadouts', phone.player)).toEqual([]);
  expect(await server.read('me/loadouts', old.player)).toHaveLength(1);

  // After entries have closed, the seat still follows the member.
  await old.must('tournament:join', { tournamentId });
  const { id: matchId } = await pendingMatch(old);
  await old.must('match:submit', { matchId, loadout: STRONG });
  expect((await entrants())[0]).toEqual(['Ana', old.player.id]);
});

test('a replaced card stops working, and so does the phone that found it', async () => {
  const { server, season, seasonId, tournamentId, entrants, membership } = await setUp();
  const { memberId, card } = await season.member('Ana');
  const finder = await server.player('Finder');
  const typed = ` ${card.toUpperCase().replace('-', ' ')}`;
  expect(await finder.must('season:checkIn', { seasonId, code: typed })).toMatchObject({
    memberId,
  });
  await finder.must('tournament:join', { tournamentId });

  await season.asOrganiser('replaceCards', { memberIds: [memberId] });
  expect((await finder.ask('season:checkIn', { seasonId, code: card })).error.code).toBe(
    'ERR_FORBIDDEN',
  );
  expect(await membership(finder)).toEqual({ memberId: null, request: null });
  const ana = await season.withCard('Ana');
  await ana.must('tournament:join', { tournamentId });
  expect((await finder.ask('tournament:join', { tournamentId })).error.code).toBe('ERR_FORBIDDEN');
  expect(await entrants()).toEqual([['Ana', ana.player.id]]);
});

test('a guest who checks in becomes the member, and one player is never two', async () => {
  const { server, season, seasonId, tournamentId, entrants } = await setUp();
  const [namesake, phone] = [await server.player('ana'), await server.player('annie')];
  for (const each of [namesake, phone]) await each.must('tournament:join', { tournamentId });
  await phone.must('season:checkIn', { seasonId, code: (await season.member('Ana')).card });
  await phone.must('tournament:join', { tournamentId });
  expect(await entrants()).toEqual([
    ['ana 2', namesake.player.id],
    ['Ana', phone.player.id],
  ]);
  const second = await phone.ask('season:checkIn', {
    seasonId,
    code: (await season.member('Bob')).card,
  });
  expect(second.error.message).toContain("already plays as 'Ana'");
});

test('a picked name counts only once it is confirmed, and only those concerned are told', async () => {
  const { server, season, seasonId, tournamentId, entrants, membership } = await setUp();
  const { memberId } = await season.member('Ana');
  const [ana, joker, watcher] = [
    await server.player('A'),
    await server.player('J'),
    await server.connect(),
  ];
  await season.organiser.until(() => season.organiser.last('tournament'));
  for (const each of [joker, ana])
    await each.must('season:ask', { seasonId, memberId, tournamentId });
  await ana.until(() => ana.last('season:changed'));
  await watcher.must('season:watch', { seasonId });
  const { requests } = await season.roster();
  expect(new Set(requests.map(({ number }) => number)).size).toBe(2);
  expect(await membership(ana)).toEqual({
    memberId: null,
    request: { memberId, number: requests[1].number, declined: false },
  });

  const answer = ({ player }, confirmed) =>
    season.asOrganiser('confirm', { playerId: player.id, memberId, confirmed });
  ana.events.length = 0;
  await answer(joker, false);
  await answer(ana, true);
  await answer(ana, true);
  expect(await entrants()).toEqual([['Ana', ana.player.id]]);
  expect(await membership(joker)).toMatchObject({ memberId: null, request: { declined: true } });
  expect((await season.roster()).requests).toEqual([]);
  await ana.until(() => ana.last('season:changed'));
  await watcher.must('server:time', {});
  expect(watcher.last('season:changed')).toBeUndefined();
});

test("whoever played with a found card keeps neither the member's results nor a hold on the name", async () => {
  const { server, season, seasonId, entrants } = await setUp('Ana\nBob\nEve');
  const tournamentId = await season.newNight({ format: 'swiss', rounds: 2 });
  const [eve, bob] = [await season.withCard('Ana'), await season.withCard('Bob')];
  for (const each of [eve, bob]) await each.must('tournament:join', { tournamentId });
  await season.organiser.must('tournament:start', { tournamentId });
  await season.asOrganiser('replaceCards', { memberIds: [(await season.member('Ana')).memberId] });
  await eve.must('season:checkIn', { seasonId, code: (await season.member('Eve')).card });
  await eve.must('tournament:join', { tournamentId });

  const ana = await season.withCard('Ana');
  for (const each of [ana, eve]) await each.must('tournament:join', { tournamentId });
  expect(Object.fromEntries(await entrants(tournamentId))).toEqual({
    Ana: ana.player.id,
    Bob: bob.player.id,
    Eve: eve.player.id,
  });
  await server.call('DELETE', 'me', eve.player);
  expect((await season.table()).map(([name]) => name)).toEqual(['Ana', 'Bob', 'Deleted player']);
});
