import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  openTournament,
  STRONG,
  submitPending,
  WEAK,
} from '../../server/features/tournaments/testing/live-tournament.ts';
import { NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { button, expect, expectUsable, heading, link, PHONE, test } from '../support/fixtures.ts';

test('a practice battle pauses and gives way to the real match', async ({ device, server }) => {
  const live = await openTournament(server, ['Ana', 'Bob'], { game: 'towers', tickMs: undefined });
  const [ana] = live.players;
  const phone = await device(PHONE, { player: ana.player });
  await phone.goto(`/t/${live.tournamentId}`);
  await button(phone, 'Practise').tap();
  await button(phone, 'Ready').tap();
  await expect(button(phone, 'Resign')).toBeInViewport();
  const practiceId = phone.url().split('/').at(-1);

  await live.asOrganiser('start');
  await expect(phone.getByRole('region', { name: 'Players' })).toContainText('Bob');
  await ana.until(() => ana.matches.get(practiceId).paused);
});

test('a host in the workshop is redirected when the friend joins, and sees the rematch offer in the lobby', async ({
  device,
  server,
}) => {
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  const settings = { game: 'armies', private: true, tickMs: 10 };
  const { matchId, invite } = await ana.must('match:create', settings);
  const phone = await device(PHONE, { player: ana.player });
  await phone.goto('/workshop');
  await expect(heading(phone, /workshop/i)).toBeVisible();
  await bob.must('match:join', { matchId, invite });
  await expect(phone).toHaveURL(`/m/${matchId}`);

  await link(phone, 'Muster').tap();
  await expect(phone.getByText('Your opponent is waiting.')).toBeVisible();
  await ana.must('match:submit', { matchId, loadout: NIKO });
  await bob.must('match:submit', { matchId, loadout: OLDO });
  await expect(phone.getByText(/You won your game against .?Bob/)).toBeVisible();
  await expectUsable(phone);

  const rematch = await bob.must('match:rematch', { matchId });
  await expect(phone.getByText(/Bob.? wants a rematch/)).toBeVisible();
  await expectUsable(phone);
  await button(phone, 'Decline').tap();
  expect((await bob.phase(rematch.matchId, 'aborted')).abortReason).toBe('declined');
  await link(phone, 'See how').tap();
  await expect(heading(phone, 'Victory')).toBeVisible();
  await link(phone, 'Lobby').tap();
  await expect(button(phone, /Quick match/)).toBeVisible();
  await expect(link(phone, 'See how')).toBeHidden();
});

test('a phone that was offline for a round opens the result of that round', async ({
  device,
  server,
}) => {
  const live = await openTournament(server, ['Ana', 'Bob', 'Cid', 'Dan']);
  const [ana, ...others] = live.players;
  const phone = await device(PHONE, { player: ana.player, hasBadWifi: true });
  await phone.goto(`/t/${live.tournamentId}`);
  await expect(button(phone, 'Practise')).toBeVisible();
  await live.asOrganiser('start');
  await expect(button(phone, 'Ready')).toBeVisible();
  await submitPending(ana, STRONG);
  const first = ana.last('match').seats.map(({ playerId }) => playerId);
  const [beaten] = others.filter(({ player }) => first.includes(player.id));
  const [finalist, fourth] = others.filter((each) => each !== beaten);
  await submitPending(beaten, WEAK);
  await expect(heading(phone, 'Victory')).toBeVisible();

  phone.wifi.drop();
  await Promise.all([submitPending(finalist, STRONG), submitPending(fourth, WEAK)]);
  const [finalId] = await Promise.all([submitPending(ana, WEAK), submitPending(finalist, STRONG)]);
  await live.finished();
  phone.wifi.restore();
  await expect(phone).toHaveURL(new RegExp(`/m/${finalId}$`));
  await expect(heading(phone, 'Defeat')).toBeVisible();
});

test('banners and the series score leave the live controls on the screen', async ({
  device,
  server,
}) => {
  const ana = await server.player('Ana');
  const settings = { game: 'towers', opponent: 'bot', bestOf: 3 };
  const { matchId } = await ana.must('match:create', settings);
  const phone = await device(PHONE, { player: ana.player });
  await phone.goto(`/m/${matchId}`);
  await button(phone, 'Ready').tap();
  const operator = { token: readFileSync(join(server.data, 'operator.key'), 'utf8').trim() };
  const text = 'The pizza has come. Finish your match, and then fetch a slice from the kitchen.';
  await server.call('PUT', 'operator/announcement', operator, { text });
  await expect(phone.getByText(text)).toBeVisible();
  await expect(phone.getByText('Game 1, best of 3.')).toBeVisible();
  for (const control of [phone.getByRole('group', { name: 'Your hand' }), button(phone, 'Resign')])
    await expect(control).toBeInViewport({ ratio: 1 });

  await button(phone, 'Resign').tap();
  await ana.until(() => ana.matches.get(matchId).paused);
  await button(phone, 'Close').tap();
  await ana.until(() => !ana.matches.get(matchId).paused);
  await button(phone, 'Pause').tap();
  await expect(button(phone, 'Resume')).toBeVisible();
  await expectUsable(phone);
  await button(phone, 'Dismiss').tap();
  await expect(phone.getByText(text)).toBeHidden();
});

test('an invitation names its game and shows its items, and Share keeps the invite', async ({
  device,
  server,
}) => {
  const ana = await server.player('Ana');
  const items = [{ name: 'spoon', att: 9, def: 0, slots: 1, range: 4, radius: 0 }];
  const settings = { game: 'armies', private: true, rules: { items } };
  const { matchId, invite } = await ana.must('match:create', settings);
  const [host, guest] = [await device(PHONE, { player: ana.player }), await device(PHONE)];
  await host.goto(`/m/${matchId}`);
  await expect(heading(host, 'Waiting for an opponent')).toBeVisible();
  await button(host, 'Menu').tap();
  await button(host, 'Share').tap();
  await expect(host.getByLabel('Link to this page', { exact: true })).toHaveValue(
    new RegExp(`/m/${matchId}\\?invite=${invite}$`),
  );

  await guest.goto(`/m/${matchId}?invite=${invite}`);
  await expect(heading(guest, 'Ana challenges you to Armies')).toBeVisible();
  await expectUsable(guest);
  await button(guest, 'Read the rules').tap();
  await expect(guest.getByRole('rowheader')).toHaveText(['spoon']);
  await expectUsable(guest);

  const towers = await ana.must('match:create', { game: 'towers', rules: 'classic' });
  await guest.goto(`/m/${towers.matchId}`);
  await expect(heading(guest, 'Ana challenges you to Towers')).toBeVisible();
  await button(guest, 'Menu').tap();
  await link(guest, 'Rules').tap();
  await expect(heading(guest, 'The rules of Towers')).toBeVisible();
  await expect(guest.getByRole('radio', { name: 'classic' })).toBeChecked();
});
