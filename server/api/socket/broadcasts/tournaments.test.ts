import { expect, test, vi } from 'vitest';
import { openTournament, STRONG } from '../../../features/tournaments/testing/live-tournament.ts';
import { bot } from '../../../sdk/testing/bot.ts';
import { testServer, timeless } from '../../../testing/server.ts';

const namesOf = ({ events }) => new Set(events.map(([name]) => name));

test('a client gets changes or whole events as it asks, and replies to match', async () => {
  const server = await testServer();
  const { organiser, tournamentId, asOrganiser } = await openTournament(server, []);
  const { token } = await server.register('Ana');
  const page = await server.connect(null, { auth: { token, changes: true, shortReplies: true } });
  expect(await page.must('tournament:watch', { tournamentId })).toEqual({ ok: true });
  const { epoch, number, tournament } = page.last('tournament:version');
  expect(tournament.name).toBe('Cup');

  expect((await asOrganiser('edit', { name: 'Final' })).tournament.name).toBe('Final');
  await page.until(() => page.last('tournament:change'));
  expect(page.events.at(-1)).toEqual([
    ...['tournament:change', tournamentId, epoch, number + 1, expect.any(Number)],
    expect.objectContaining({ set: [[['name'], 'Final']] }),
  ]);
  expect(await page.must('tournament:join', { tournamentId })).toEqual({ ok: true });
  await organiser.until(() => organiser.last('tournament').standings.length === 1);
  expect(namesOf(page)).not.toContain('tournament');
  expect([...namesOf(organiser)].join()).not.toContain('tournament:');
});

test("the SDK's tournament event follows a large tournament through a restart, with one fetch for each gap", async () => {
  const first = await testServer();
  const client = await bot(first, { name: 'Ana' });
  const fetched = vi.spyOn(globalThis, 'fetch');
  const countFetches = () => fetched.mock.calls.filter(([url]) => url.endsWith('/snapshot')).length;
  let latest;
  client.socket.on('tournament', (tournament) => {
    latest = structuredClone(tournament);
    // What a listener does with its event must not reach the copy.
    tournament.standings.reverse();
  });
  const { tournamentId } = await client.request('tournament:create', {
    ...{ name: 'Cup', game: 'armies', format: 'swiss', rounds: 2, breakSeconds: 0, tickMs: 10 },
  });
  await expect.poll(() => latest).toBeDefined();
  await client.request('tournament:addBots', { tournamentId, count: 33, botLevel: 'easy' });
  await client.request('tournament:join', { tournamentId });
  await client.request('tournament:start', { tournamentId });
  // Only Ana's match is left, and it waits for her army.
  await expect
    .poll(() => latest.pairings.filter(({ status }) => status === 'playing').length)
    .toBe(1);
  expect(timeless(latest)).toEqual(timeless(await first.read(`tournaments/${tournamentId}`)));
  const before = countFetches();

  await first.stop();
  const port = Number(new URL(first.url).port);
  const second = await testServer({ dataFolder: first.dataFolder, port });
  const result = await client.playTournament(tournamentId, () => STRONG);
  expect(result.phase).toBe('finished');
  expect(timeless(latest)).toEqual(timeless(await second.read(`tournaments/${tournamentId}`)));
  expect([before, countFetches()]).toEqual([0, 1]);
});
