import { expect, test } from 'vitest';
import { army, NIKO, OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { refused } from '../../../shared/testing/results.ts';
import { testServer } from '../../testing/server.ts';
import {
  openTournament,
  pendingMatch,
  STRONG,
  submitPending,
  WEAK,
} from '../tournaments/testing/live-tournament.ts';

test('the latest legal draft fights at the deadline of an invited match', async () => {
  const server = await testServer();
  const ana = await server.player('Ana');
  const terms = { game: 'armies', tickMs: 10, prepareSeconds: 1, private: true };
  const { matchId, invite } = await ana.must('match:create', terms);
  await ana.must('draft:save', { matchId, loadout: OLDO });
  await ana.must('draft:save', { matchId, loadout: NIKO });
  expect(await ana.ask('draft:save', { matchId, loadout: 'A swrod' })).toMatchObject({ ok: false });
  await ana.until(() => ana.last('seat').standby?.units[0].name === 'Niko');
  ana.close();

  const bob = await server.player('Bob');
  const practice = await bob.must('match:create', { game: 'armies', opponent: 'bot' });
  await bob.must('draft:save', { matchId: practice.matchId, loadout: OLDO });
  await bob.must('match:join', { matchId, invite });
  expect((await bob.phase(matchId, 'finished')).setup.armies).toEqual([NIKO, OLDO]);
});

test('a draft is secret, causes no event for others, and never replaces a submitted army', async () => {
  const server = await testServer();
  const { ana, bob, matchId } = await server.pair();
  await bob.phase(matchId, 'preparing');
  const heard = bob.events.length;
  await ana.must('draft:save', { matchId, loadout: OLDO });
  await ana.must('match:submit', { matchId, loadout: NIKO });
  await bob.until(() => bob.matches.get(matchId).seats[0].ready);
  expect(bob.events.slice(heard).map(([name]) => name)).toEqual(['match']);

  await ana.must('draft:save', { matchId, loadout: WEAK });
  await bob.must('match:submit', { matchId, loadout: OLDO });
  expect((await bob.phase(matchId, 'finished')).setup.armies).toEqual([NIKO, OLDO]);
});

test('a draft goes only to seats under the very same rules', async () => {
  const server = await testServer();
  const ana = await server.player('Ana');
  const standbyUnder = async (rules) => {
    const { matchId } = await ana.must('match:create', { game: 'armies', rules });
    return { matchId, standby: (await ana.must('match:watch', { matchId })).own.standby };
  };
  const { matchId } = await standbyUnder({ maxCopies: 3 });
  await ana.must('draft:save', { matchId, loadout: STRONG });
  expect((await standbyUnder({ maxCopies: 3 })).standby).toEqual(army(...STRONG.split('\n')));
  expect((await standbyUnder({ bans: ['sword'] })).standby).toBeNull();
  expect((await standbyUnder('classic')).standby).toBeNull();
});

test("an entrant's draft fights round 1 while their phone is locked, after a restart too", async () => {
  const first = await testServer();
  const live = await openTournament(first, ['Ana', 'Bob'], {
    prepareSeconds: 1,
    seeding: 'manual',
  });
  const { tournamentId } = live;
  const [ana, bob] = live.players;
  await ana.must('draft:save', { tournamentId, loadout: STRONG });
  await bob.must('draft:save', { tournamentId, loadout: WEAK });
  const stranger = await first.player('Cid');
  expect(await stranger.ask('draft:save', { tournamentId, loadout: WEAK })).toEqual(
    refused('ERR_FORBIDDEN'),
  );
  expect(await ana.ask('draft:save', { loadout: WEAK })).toEqual(
    refused('ERR_BAD_REQUEST', 'exactly one of matchId, tournamentId and queue'),
  );
  await first.stop();

  const server = await testServer({ dataFolder: first.dataFolder });
  const organiser = await server.connect(live.organiser.player);
  await organiser.must('tournament:start', { tournamentId });
  await organiser.until(() => organiser.last('tournament').phase === 'finished');
  const [{ matchIds, winnerId }] = organiser.last('tournament').pairings;
  expect(winnerId).toBe(ana.player.id);
  expect((await server.match(matchIds[0])).setup.armies).toEqual([
    army(...STRONG.split('\n')),
    army(WEAK),
  ]);
});

test('a draft made between two games comes before the army of the last one', async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob'], { bestOf: 3, breakSeconds: 3600 });
  const [ana, bob] = live.players;
  await live.asOrganiser('start');
  const [matchId] = await Promise.all([submitPending(ana, STRONG), submitPending(bob, WEAK)]);
  await ana.must('draft:save', { tournamentId: live.tournamentId, loadout: 'Z axe' });
  await ana.phase(matchId, 'finished');
  const next = { matchId: (await pendingMatch(ana)).id };
  expect((await ana.must('match:watch', next)).own.standby).toEqual(army('Z axe'));
  expect((await bob.must('match:watch', next)).own.standby).toEqual(army(WEAK));
});

test("a draft outlasts a change of the tournament's rules, if it is still legal", async () => {
  const server = await testServer();
  const live = await openTournament(server, ['Ana', 'Bob'], { rules: 'classic' });
  const [ana, bob] = live.players;
  await ana.must('draft:save', { tournamentId: live.tournamentId, loadout: 'A axe' });
  await bob.must('draft:save', { tournamentId: live.tournamentId, loadout: 'B sword' });
  await live.asOrganiser('edit', { rules: { preset: 'classic', bans: ['sword'] } });
  await live.asOrganiser('start');
  const match = { matchId: (await pendingMatch(ana)).id };
  expect((await ana.must('match:watch', match)).own.standby).toEqual(army('A axe'));
  expect((await bob.must('match:watch', match)).own.standby).toBeNull();
});
