import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { army, NIKO } from '../../../shared/games/armies/testing/armies.ts';
import { testServer } from '../../testing/server.ts';

function everythingStored({ dataFolder }) {
  const sqlite = new Sqlite(join(dataFolder, 'muster.db'));
  const tables = sqlite.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").all();
  const rows = tables.map(({ name }) => sqlite.prepare(`SELECT * FROM ${name}`).all());
  sqlite.close();
  return JSON.stringify(rows);
}

test('a new name reaches open matches, other tabs and what is said next', async () => {
  const server = await testServer();
  const { ana, bob, matchId } = await server.pair();
  const renamed = await server.call('PATCH', 'me', ana.player, { name: ' Anička ' });
  expect(renamed).toEqual({ status: 200, body: { id: ana.player.id, name: 'Anička' } });
  await bob.until(() => bob.matches.get(matchId)?.seats[0].name === 'Anička');
  await ana.until(() => ana.last('player').name === 'Anička');
  await bob.must('chat:watch', {});
  await ana.must('chat:say', { text: 'Hi' });
  expect((await bob.until(() => bob.last('chat'))).name).toBe('Anička');

  expect((await server.call('PATCH', 'me', ana.player, { name: '' })).status).toBe(400);
  expect((await server.call('PATCH', 'me', null, { name: 'X' })).status).toBe(401);
  expect((await server.call('GET', 'me', { token: 'wrong' })).status).toBe(401);
});

test('a recovery code moves a player with their seats, and signs the old device out', async () => {
  const server = await testServer();
  const { ana, matchId } = await server.pair();
  const newCode = async () => (await server.call('POST', 'me/recovery-code', ana.player)).body.code;
  const recover = (code) => server.call('POST', 'players/recover', null, { code });
  const [replaced, code] = [await newCode(), await newCode()];
  expect(code).toMatch(/^\w{4}(-\w{4}){4}$/);
  for (const wrong of [replaced, '', ana.player.token])
    expect((await recover(wrong)).status).toBe(401);

  await recover(`http://example.org/recover#${code}`);
  const { body: moved } = await recover(` ${code.toUpperCase().replaceAll('-', ' ')}\n`);
  expect(moved).toMatchObject({ id: ana.player.id, name: 'Ana' });
  await expect.poll(() => ana.socket.connected).toBe(false);
  await expect(server.connect(ana.player)).rejects.toThrow('does not know that token');
  await (await server.connect(moved)).must('match:submit', { matchId, loadout: NIKO });
  expect(everythingStored(server)).not.toMatch(
    new RegExp(`${moved.token}|${code.replaceAll('-', '-?')}`),
  );
});

test("deleting a player leaves nothing of them, and leaves their opponent's results whole", async () => {
  const server = await testServer();
  const [gone, bob] = [await server.player('Zebulon'), await server.player('Bob')];
  const mine = army('Quixote sword');
  const series = await server.quickMatch(gone, bob, { bestOf: 3 });
  for (const each of [gone, bob])
    await each.must('match:submit', { matchId: series, loadout: army('A rock') });
  await gone.tick(series, 1);
  const { matchId: practice } = await gone.must('match:create', {
    game: 'armies',
    opponent: 'bot',
  });
  await gone.must('match:submit', { matchId: practice, loadout: mine });
  await gone.must('match:create', { game: 'armies' });
  await gone.must('queue:join', { game: 'armies' });
  await gone.must('chat:say', { matchId: series, text: 'Quixote rides' });
  await server.call('POST', 'me/loadouts', gone.player, {
    game: 'armies',
    name: 'Quixote',
    loadout: mine,
  });

  expect(await server.call('DELETE', 'me', gone.player)).toEqual({ status: 200, body: {} });
  expect(everythingStored(server)).not.toMatch(new RegExp(`Zebulon|Quixote|${gone.player.id}`));
  expect((await server.services.matchIndex.active()).length).toBe(0);
  expect(await server.services.queue.placeOf(gone.player.id)).toBeNull();
  await expect(server.connect(gone.player)).rejects.toThrow('does not know that token');
  expect((await server.read('leaderboards/armies')).players).toMatchObject([
    { name: 'Bob', wins: 1 },
  ]);
  expect((await server.read(`matches/${series}/replay`)).players).toEqual([
    'Deleted player',
    'Bob',
  ]);
});

test('a rematch is neither kept nor opened for a deleted player', async () => {
  const server = await testServer();
  const { ana, bob, matchId } = await server.pair({}, [NIKO, army('A rock')]);
  await ana.phase(matchId, 'finished');
  const offer = await ana.must('match:rematch', { matchId });
  await server.call('DELETE', 'me', bob.player);
  await ana.phase(offer.matchId, 'aborted');
  expect(everythingStored(server)).not.toContain(bob.player.id);
  expect((await ana.ask('match:rematch', { matchId })).error.message).toContain('deleted');
});

test('everyone hears of a rename and of a deletion', async () => {
  const server = await testServer();
  const [ana, visitor] = [await server.register('Ana'), await server.connect()];
  const told = (name) =>
    visitor.until(() => visitor.last('players:changed')?.find((each) => each.name === name));
  await server.call('PATCH', 'me', ana, { name: 'Anna' });
  expect(await told('Anna')).toEqual({ id: ana.id, name: 'Anna', change: 'renamed' });
  await server.call('DELETE', 'me', ana);
  expect(await told('Deleted player')).toMatchObject({ id: ana.id, change: 'deleted' });
  expect(visitor.last('chat:retracted')).toBe(ana.id);
});

const GAINS = {
  'a saved army': (server, { player }) =>
    server.call('POST', 'me/loadouts', player, { game: 'armies', name: 'Mine', loadout: NIKO }),
  'a tournament': (_, ana) =>
    ana.must('tournament:create', { name: 'Cup', game: 'armies', format: 'swiss' }),
  'a rating': async (server, ana) =>
    ana.must('match:leave', { matchId: await server.quickMatch(ana, await server.player('Bob')) }),
};

test.each(Object.entries(GAINS))('%s sets hasSomethingToLose', async (_, gain) => {
  const server = await testServer();
  const ana = await server.player('Ana');
  const status = () => server.read('me/recovery-code', ana.player);
  expect(await status()).toEqual({ hasCode: false, hasSomethingToLose: false });
  await gain(server, ana);
  expect(await status()).toEqual({ hasCode: false, hasSomethingToLose: true });
  await server.call('POST', 'me/recovery-code', ana.player);
  expect((await status()).hasCode).toBe(true);
});
