import { expect, test } from 'vitest';
import { folderWith, released } from '../../testing/released.ts';
import { OPERATOR, testServer } from '../../testing/server.ts';
import { openSeason } from '../seasons/testing/live-season.ts';
import { alwaysSubmit, STRONG, WEAK } from '../tournaments/testing/live-tournament.ts';

/** A server with players of these names, and a way to play tournaments outside any season. */
async function club(...names) {
  const server = await testServer();
  const { organiser, newNight, play } = await openSeason(server);
  const open = (name, terms) => newNight({ name, seasonId: undefined, ...terms });
  return {
    server,
    players: await Promise.all(names.map((name) => server.player(name))),
    open,
    cup: async (name, order, terms) => (await play(await open(name, terms), order)).id,
    asOrganiser: (verb, body) => organiser.must(`tournament:${verb}`, body),
  };
}

const placingsOf = (server, { player }, viewer) =>
  server.read(`players/${player.id}/placings`, viewer?.player);

async function summaryOf(server, client, viewer) {
  const { placings, trophies } = await placingsOf(server, client, viewer);
  return { ranks: placings.map(({ name, rank }) => `${name}: ${rank}`), trophies };
}

test('finished public tournaments are listed in pages that a new one does not shift', async () => {
  const { server, players, cup, open } = await club('Ana', 'Bob');
  for (let n = 1; n <= 21; n++) await cup(`Cup ${n}`, players);
  await cup('Private', players, { private: true });
  await open('Unfinished');

  const first = await server.read('tournaments');
  await cup('Later', players);
  const second = await server.read(`tournaments?before=${first.next}`);
  expect([first.tournaments.length, second.next]).toEqual([20, null]);
  expect([...first.tournaments, ...second.tournaments].map(({ name }) => name)).toEqual(
    Array.from({ length: 21 }, (_, index) => `Cup ${21 - index}`),
  );
  expect(first.tournaments[0]).toMatchObject({
    champion: 'Ana',
    championIsBot: false,
    entrants: 2,
    seasonId: null,
  });
  expect((await server.call('GET', 'tournaments?before=yesterday')).status).toBe(400);
});

test('a trophy needs a place above another person', async () => {
  const { server, players, cup } = await club('Ana', 'Bob', 'Cy', 'Di', 'Ed');
  const [ana, bob, cy, di, ed] = players;
  await cup('Bots alone', [ana, 'bot']);
  await cup('Last of three', [bob, cy, ana]);
  await cup('Behind a bot', ['bot', ana, bob]);
  await cup('Third', [bob, cy, ana, di]);
  await cup('Fourth', [bob, cy, di, ana, ed]);
  await cup('Won', [ana, bob]);
  expect(await summaryOf(server, ana)).toEqual({
    ranks: [
      'Won: 1',
      'Fourth: 4',
      'Third: 3',
      'Behind a bot: 2',
      'Last of three: 3',
      'Bots alone: 1',
    ],
    trophies: [1, 1, 1],
  });
  expect((await server.call('GET', 'players/nobody/placings')).status).toBe(404);
});

test('only the player sees the placing and the trophy of a private tournament', async () => {
  const { server, players, cup } = await club('Ana', 'Bob');
  const [ana, bob] = players;
  await cup('Secret', players, { private: true });
  expect(await summaryOf(server, ana, ana)).toEqual({ ranks: ['Secret: 1'], trophies: [1, 0, 0] });
  for (const viewer of [bob, undefined])
    expect(await summaryOf(server, ana, viewer)).toEqual({ ranks: [], trophies: [0, 0, 0] });
});

test('a removal moves the others up, and a tournament without a champion places nobody', async () => {
  const { server, players, cup, open, asOrganiser } = await club('Ana', 'Bob', 'Cy');
  const [ana, bob, cy] = players;
  const cupId = await cup('Cup', players);
  expect((await summaryOf(server, bob)).trophies).toEqual([0, 1, 0]);
  await asOrganiser('remove', { tournamentId: cupId, playerId: ana.player.id });

  const tournamentId = await open('Unplayed');
  for (const each of [bob, cy]) await each.must('tournament:join', { tournamentId });
  await asOrganiser('start', { tournamentId });
  await asOrganiser('end', { tournamentId });

  expect(await summaryOf(server, ana)).toEqual({ ranks: [], trophies: [0, 0, 0] });
  expect(await summaryOf(server, bob)).toEqual({ ranks: ['Cup: 1'], trophies: [1, 0, 0] });
  const { tournaments } = await server.read('tournaments');
  expect(tournaments.map(({ champion }) => champion)).toEqual([null, 'Bob']);
});

test('the list forgets the name of a champion who is deleted or banned', async () => {
  const { server, players, cup } = await club('Ana', 'Bob', 'Cy');
  const [ana, bob, cy] = players;
  await cup('First', [ana, cy]);
  await cup('Second', [bob, cy]);
  const names = async () => (await server.read('tournaments')).tournaments.map((t) => t.champion);
  expect(await names()).toEqual(['Bob', 'Ana']);
  await server.call('DELETE', 'me', ana.player);
  await server.call('PUT', `operator/players/${bob.player.id}/ban`, OPERATOR, {});
  expect(await names()).toEqual(['Cy', 'Deleted player']);
});

test("a member's nights from an earlier device count too, once each", async () => {
  const server = await testServer();
  const { withCard, newNight, play } = await openSeason(server, 'Ana\nBob');
  const [oldPhone, bob] = [await withCard('Ana'), await withCard('Bob')];
  await play(await newNight({ name: 'Night 1' }), [oldPhone, bob]);
  await play(await newNight({ name: 'Night 2', private: true }), [oldPhone, bob]);
  const ana = await withCard('Ana');
  await play(await newNight({ name: 'Night 3' }), [bob, ana]);
  await play(await newNight({ name: 'No night', seasonId: undefined }), [oldPhone, bob]);

  expect(await summaryOf(server, ana, ana)).toEqual({
    ranks: ['Night 3: 2', 'Night 2: 1', 'Night 1: 1'],
    trophies: [2, 0, 0],
  });
  expect(await summaryOf(server, ana, bob)).toEqual({
    ranks: ['Night 3: 2', 'Night 1: 1'],
    trophies: [1, 0, 0],
  });
});

test("the record against the caller is the player's, and counts only their battles", async () => {
  const { server, players, cup } = await club('Ana', 'Bob', 'Cy');
  const [ana, bob, cy] = players;
  async function battle([host, guest], loadouts, settings) {
    const request = { game: 'armies', tickMs: 10, ...settings };
    const { matchId, invite } = await host.must('match:create', request);
    await guest.must('match:join', { matchId, invite });
    await host.must('match:submit', { matchId, loadout: loadouts[0] });
    await guest.must('match:submit', { matchId, loadout: loadouts[1] });
    await host.phase(matchId, 'finished');
  }
  await battle([ana, bob], [STRONG, WEAK]);
  await battle([ana, bob], [STRONG, WEAK]);
  await battle([bob, ana], [WEAK, STRONG], { private: true });
  await battle([ana, bob], [STRONG, STRONG]);
  await battle([ana, bob], [WEAK, STRONG]);
  await battle([ana, cy], [STRONG, WEAK]);
  // Decided by the organiser, so its match ends without a battle.
  await cup('Cup', [bob, ana]);

  const record = async (client, viewer) => (await placingsOf(server, client, viewer)).versusCaller;
  expect(await record(ana, bob)).toEqual({ wins: 3, draws: 1, losses: 1 });
  expect(await record(bob, ana)).toEqual({ wins: 1, draws: 1, losses: 3 });
  expect([await record(ana, ana), await record(ana)]).toEqual([null, null]);
});

test('the record follows two members to their next devices, and counts a battle once', async () => {
  const server = await testServer();
  const { organiser, withCard, newNight } = await openSeason(server, 'Ana\nBob');
  const [ana, bob] = [await withCard('Ana'), await withCard('Bob')];
  const tournamentId = await newNight({ tickMs: 10 });
  alwaysSubmit(ana, STRONG);
  alwaysSubmit(bob, WEAK);
  for (const each of [ana, bob]) await each.must('tournament:join', { tournamentId });
  await organiser.must('tournament:start', { tournamentId });
  await bob.until(() => bob.last('tournament')?.phase === 'finished');

  for (const [player, viewer] of [
    [ana, bob],
    [await withCard('Ana'), await withCard('Bob')],
  ])
    expect((await placingsOf(server, player, viewer)).versusCaller).toEqual({
      wins: 1,
      draws: 0,
      losses: 0,
    });
});

test('the tournaments that the first release finished are listed, and give placings', async () => {
  const answers = JSON.parse(released('008.json'));
  const server = await testServer({ dataFolder: folderWith(released('008.sql')) });
  const { tournaments } = await server.read('tournaments');
  for (const { id, standings } of Object.values(answers.tournaments))
    expect(tournaments.find((each) => each.id === id).entrants).toBe(standings.length);

  const { id, standings } = answers.tournaments.swiss;
  const { placings } = await server.read(`players/${standings[1].playerId}/placings`);
  expect(placings.find((each) => each.id === id)).toMatchObject({ rank: 2, champion: 'B' });
});
