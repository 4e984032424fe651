import { army } from '../../shared/games/armies/testing/armies.ts';
import { button, expect, heading, link, PHONE, test } from '../support/fixtures.ts';

/** Ana's own socket sees what the server tells all her tabs. */
async function openLobby(device, server, options = {}) {
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  const phone = await device(PHONE, { player: ana.player, ...options });
  await phone.goto('/');
  const queue = async () => {
    await button(phone, /Quick match/).tap();
    await expect(heading(phone, 'Looking for an opponent')).toBeVisible();
    await ana.until(() => ana.last('queue'));
  };
  const placeIsGone = () => ana.until(() => ana.last('queue') === null);
  return { ana, bob, phone, queue, placeIsGone };
}

const openTournament = (organiser) =>
  organiser.must('tournament:create', { name: 'Cup', game: 'armies', format: 'swiss' });

test('the player leaves the queue before taking another seat, in any tab', async ({
  device,
  server,
}) => {
  const { ana, bob, phone, queue, placeIsGone } = await openLobby(device, server);
  const { matchId } = await bob.must('match:create', { game: 'armies' });
  await queue();
  await button(phone, 'Join Bob').tap();
  await ana.phase(matchId, 'preparing');
  const names = ana.events.map(([name]) => name);
  expect(ana.last('queue')).toBeNull();
  expect(names.lastIndexOf('queue')).toBeLessThan(names.indexOf('match'));

  await expect(phone).toHaveURL(`/m/${matchId}`);
  await ana.must('match:leave', { matchId });
  await link(phone, 'Muster').tap();
  await queue();
  const { tournamentId } = await openTournament(bob);
  const secondTab = await phone.context().newPage();
  await secondTab.goto(`/t/${tournamentId}`);
  await button(secondTab, 'Enter the tournament').tap();
  await placeIsGone();
  await expect(button(phone, /Quick match/)).toBeVisible();
});

test('an old invitation keeps the player in the queue until a friend accepts it', async ({
  device,
  server,
}) => {
  const { ana, bob, phone, queue, placeIsGone } = await openLobby(device, server);
  const { matchId, invite } = await ana.must('match:create', { game: 'armies', private: true });
  await expect(link(phone, 'Return')).toBeVisible();
  await queue();
  await ana.must('match:submit', { matchId, loadout: army('A sword') });
  await phone.reload();
  await expect(link(phone, 'Return')).toBeVisible();
  await expect(heading(phone, 'Looking for an opponent')).toBeVisible();
  await bob.must('match:join', { matchId, invite });
  await placeIsGone();
});

test('a round that began during a dropped connection ends the wait', async ({ device, server }) => {
  const { ana, bob, phone, queue, placeIsGone } = await openLobby(device, server, {
    hasBadWifi: true,
  });
  const { tournamentId } = await openTournament(bob);
  for (const each of [ana, bob]) await each.must('tournament:join', { tournamentId });
  await queue();
  phone.wifi.drop();
  await bob.must('tournament:start', { tournamentId });
  await ana.until(() => ana.matches.size > 0);
  expect(ana.last('queue')).toMatchObject({ game: 'armies' });
  phone.wifi.restore();
  await placeIsGone();
});

test('a seat is not taken if the queue paired first', async ({ device, server }) => {
  const { ana, bob, phone, queue } = await openLobby(device, server, { hasBadWifi: true });
  const cyril = await server.player('Cyril');
  const { matchId } = await bob.must('match:create', { game: 'armies' });
  await queue();
  await expect(button(phone, 'Join Bob')).toBeVisible();
  phone.wifi.drop();
  await expect(phone.getByText('Reconnecting…')).toBeVisible();
  await button(phone, 'Join Bob').tap();
  await cyril.must('queue:join', { game: 'armies' });
  const quickId = await ana.until(() => [...ana.matches.keys()][0]);
  phone.wifi.restore();
  await expect(phone).toHaveURL(`/m/${quickId}`);
  expect((await server.match(matchId)).phase).toBe('waiting');
});

test('the lobby shows the game of the queue, and choosing another leaves it', async ({
  device,
  server,
}) => {
  const { ana, phone, queue, placeIsGone } = await openLobby(device, server);
  await queue();
  await phone.goto('/rules');
  await button(phone, 'Towers').tap();
  await link(phone, 'Muster').tap();
  await expect(heading(phone, 'Looking for an opponent')).toBeVisible();
  await expect(button(phone, 'Armies')).toHaveAttribute('aria-pressed', 'true');
  await button(phone, 'Towers').tap();
  await placeIsGone();
  await expect(button(phone, 'Towers')).toHaveAttribute('aria-pressed', 'true');
  await queue();
  expect(ana.last('queue').game).toBe('towers');
});
