import { openTournament } from '../../server/features/tournaments/testing/live-tournament.ts';
import { expect, PHONE, test } from '../support/fixtures.ts';
import { slowNetwork } from '../support/slow-network.ts';

test('at 0.25 Mbit/s a phone opens a tournament of 256 with one fetch, and stays connected and current', async ({
  device,
  server,
}) => {
  const { players, tournamentId, asOrganiser } = await openTournament(server, ['Ana'], {
    format: 'double',
    tickMs: 5000,
  });
  const line = await slowNetwork(server.port, 40);
  // An entrant, who is told of the tournament both on connecting and on watching it.
  const page = await device(PHONE, { player: players[0].player, port: line.port });
  // The scripts are in the browser's cache from here on.
  await page.goto(`/t/${tournamentId}`);
  await expect(page).toHaveTitle(/Cup/);
  await page.goto('about:blank');
  await asOrganiser('addBots', { count: 255, botLevel: 'easy' });
  const { tournament } = await asOrganiser('start');
  // On the socket it would hold up a ping for longer than the 5.5 s that the server waits.
  expect(JSON.stringify(tournament).length).toBeGreaterThan((5.5 * 250_000) / 8);
  // Out of the draw, so that the page does not move on to her match.
  await players[0].must('tournament:leave', { tournamentId });

  line.throttle(0.25);
  const seen = { sockets: 0, fetches: 0 };
  page.on('websocket', () => seen.sockets++);
  page.on('request', (request) => request.url().endsWith('/snapshot') && seen.fetches++);
  await page.goto(`/t/${tournamentId}`);
  await expect(page).toHaveTitle(/Cup/);
  const [{ playerId }] = tournament.standings.filter(({ bot }) => bot);
  await asOrganiser('rename', { playerId, name: 'Renamed' });
  await expect(page.getByText('Renamed').first()).toBeAttached();
  expect(seen).toEqual({ sockets: 1, fetches: 1 });
  line.close();
});
