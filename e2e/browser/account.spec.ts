import { NIKO } from '../../shared/games/armies/testing/armies.ts';
import {
  button,
  expect,
  expectUsable,
  heading,
  LAPTOP,
  link,
  PHONE,
  qrCodeIn,
  test,
} from '../support/fixtures.ts';

async function playerWithSavedArmy(server) {
  const player = await server.register('Jana');
  await server.call('POST', 'me/loadouts', player, {
    game: 'armies',
    name: 'Mages',
    loadout: NIKO,
  });
  return player;
}

test('a player is renamed, moves to a phone by QR code, and deletes their data', async ({
  device,
  server,
}) => {
  const player = await playerWithSavedArmy(server);
  const [laptop, phone] = [await device(LAPTOP, { player }), await device(PHONE)];
  await laptop.goto('/');
  await link(laptop, 'Jana').click();
  await laptop.getByLabel('Your name').fill('Janička');
  await button(laptop, 'Rename').click();
  await expect(heading(laptop, 'Janička')).toBeVisible();
  await button(laptop, 'Make a recovery code').click();
  const recoveryLink = await qrCodeIn(laptop.getByRole('img', { name: /QR code/ }));
  await expectUsable(laptop);

  await phone.goto('/recover');
  await phone.getByLabel('Recovery code').fill('aaaa-bbbb');
  await button(phone, 'Continue on this device').tap();
  await expect(phone.getByRole('alert')).toContainText('mistyped');
  await expectUsable(phone);
  await phone.goto(recoveryLink);
  await button(phone, 'Continue on this device').tap();
  await expect(heading(phone, 'Janička')).toBeVisible();
  await expect(heading(laptop, 'Nobody is signed in')).toBeVisible();
  await phone.goto('/workshop');
  await expect(button(phone, 'Use Mages')).toBeVisible();

  await phone.goto('/me');
  await expect(heading(phone, 'Janička')).toBeVisible();
  await expectUsable(phone);
  await button(phone, 'Delete my data').tap();
  await button(phone, 'Yes, delete everything').tap();
  await expect(heading(phone, 'Your data is deleted')).toBeVisible();
  expect(await phone.evaluate(() => localStorage.length)).toBe(0);
  expect((await server.get(`/api/players/${player.id}`)).status).toBe(404);
});

test('a player with a saved army is offered a recovery code, which signs a device in again', async ({
  device,
  server,
}) => {
  const player = await playerWithSavedArmy(server);
  const phone = await device(PHONE, { player });
  const offer = phone.getByRole('region', { name: 'Keep your player' });
  await phone.goto(`/p/${player.id}`);
  await expect(offer).toBeVisible();
  await expectUsable(phone);
  await button(phone, 'Get a code').tap();
  const code = await phone.getByRole('dialog').locator('code').textContent();
  await expectUsable(phone);
  await button(phone, 'Close').tap();
  await expect(offer).toBeHidden();

  await phone.goto('/');
  await server.call('POST', 'players/recover', null, { code });
  await expect(phone.getByText('You are signed out')).toBeVisible();
  await button(phone, /Play the house bot/).tap();
  await expect(phone.getByRole('dialog')).toContainText('This device played as Jana.');
  await expectUsable(phone);
  await link(phone, 'Sign in with a code').tap();
  await phone.getByLabel('Recovery code').fill(code);
  await button(phone, 'Continue on this device').tap();
  await expect(phone).toHaveURL(new RegExp(`/p/${player.id}$`));
});

test('an open leaderboard follows a rename and a deletion, and the offer can be declined', async ({
  device,
  server,
}) => {
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  for (const each of [ana, bob])
    await each.must('match:leave', { matchId: await server.quickMatch(ana, bob) });
  const page = await device(LAPTOP, { player: ana.player });
  await page.goto('/leaderboard');
  await expect(link(page, 'Bob')).toBeVisible();
  await server.call('PATCH', 'me', bob.player, { name: 'Robert' });
  await expect(link(page, 'Robert')).toBeVisible();
  await server.call('DELETE', 'me', bob.player);
  await expect(page.locator('tbody tr')).toHaveText([/Ana/]);

  await page.goto(`/p/${ana.player.id}`);
  await expect(link(page, /Won.*no battle/)).toBeVisible();
  await expectUsable(page);
  await button(page, 'No, thanks').click();
  await expect(button(page, 'Get a code')).toBeHidden();
});

test('the saved loadouts and the recovery offer show a failed request, and retry it', async ({
  device,
  server,
}) => {
  const player = await playerWithSavedArmy(server);
  const page = await device(PHONE, { player });
  const error = { code: 'ERR_INTERNAL', message: 'the server ran into an error' };
  for (const [path, route, loaded] of [
    ['/workshop', '**/api/me/loadouts', 'Use Mages'],
    [`/p/${player.id}`, '**/api/me/recovery-code', 'Get a code'],
  ]) {
    // Connected first, since every connect fetches again.
    await page.goto('/tournaments');
    await page.waitForLoadState('networkidle');
    await page.route(route, (request) => request.fulfill({ status: 500, json: { error } }));
    await page.evaluate((to) => history.pushState(null, '', to), path);
    await expect(page.getByRole('alert')).toHaveText('The server ran into an error.');
    await expect(page.getByText('What you save is listed here')).toHaveCount(0);
    await expectUsable(page);
    await page.unroute(route);
    await button(page, 'Try again').tap();
    await expect(button(page, loaded)).toBeVisible();
  }
});
