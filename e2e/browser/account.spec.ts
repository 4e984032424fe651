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

test('a player is renamed, moves to a phone by QR code, and deletes their data', async ({
  device,
  server,
}) => {
  const player = await server.register('Jana');
  await server.call('POST', 'me/loadouts', player, {
    game: 'armies',
    name: 'Mages',
    loadout: NIKO,
  });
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
