import { readFileSync } from 'node:fs';
import { AURAS } from '../../shared/games/armies/testing/armies.ts';
import {
  button,
  copiedBy,
  expect,
  heading,
  LAPTOP,
  pasteArmy,
  PHONE,
  PROJECTOR,
  qrCodeIn,
  shownHealth,
  test,
} from '../support/fixtures.ts';
import { unitName } from './builder-support.ts';
import { muster } from '../support/muster.ts';

test('a laptop, a phone and a spectator see one battle, through a reload, and go on to a rematch', async ({
  device,
  server,
}) => {
  const [laptop, phone, spectator] = [
    await device(LAPTOP, { preset: 'classic' }),
    await device(PHONE),
    await device(PROJECTOR),
  ];
  const armies = [
    '2\nRook sword shield\nSage wand aura\n',
    '3\nŽofia axe\n李明 spear armor\n<b>x</b> crossbow\n',
  ];

  await laptop.goto('/');
  expect(await laptop.evaluate(() => [isSecureContext, typeof navigator.clipboard])).toEqual([
    false,
    'undefined',
  ]);
  await laptop.getByLabel('Your name').fill('Jana');
  await button(laptop, /Invite a friend/).click();
  const qr = await qrCodeIn(laptop.getByRole('img', { name: /QR code/ }));
  const invite = await copiedBy(laptop, 'Copy link');
  expect(qr).toBe(invite);
  const matchId = new URL(invite).pathname.split('/').at(-1);

  await spectator.goto(`/m/${matchId}`);
  await expect(spectator.getByText('The free seat is kept for an invited player.')).toBeVisible();
  await phone.goto(invite);
  await phone.getByLabel('Your name').fill('Tomáš');
  await button(phone, 'Take the seat').tap();

  await pasteArmy(laptop, armies[0]);
  await button(laptop, 'Ready').click();
  await expect(laptop.getByText('Saved.')).toBeVisible();
  await expect(spectator.getByRole('region', { name: 'Players' })).toContainText(
    /JanaReady.*TomášBuilding/,
  );
  await pasteArmy(phone, armies[1]);
  await button(phone, 'Ready').tap();

  await expect(heading(phone, /^Round \d+$/)).toBeVisible();
  await phone.reload();
  await expect(phone.getByText('Live', { exact: true })).toBeVisible();
  await button(phone, 'Round log and health chart').tap();
  await expect(phone.getByRole('region', { name: 'This round' })).toContainText('−');

  await expect(heading(laptop, 'Victory')).toBeVisible({ timeout: 60_000 });
  await expect(heading(phone, 'Defeat')).toBeVisible();
  await expect(heading(spectator, /Jana.? wins/)).toBeVisible();
  const { view, tick } = await server.match(matchId);
  for (const page of [laptop, phone, spectator]) {
    await expect(heading(page, `Round ${tick}`)).toBeVisible();
    await expect.poll(() => shownHealth(page)).toEqual(view.hp);
    await expect(page.getByRole('list', { name: 'Army of Tomáš' })).toContainText('<b>x</b>');
  }

  const saved = async (name) => {
    const [download] = await Promise.all([
      laptop.waitForEvent('download'),
      laptop.getByRole('link', { name }).click(),
    ]);
    return download.path();
  };
  expect(readFileSync(await saved('Save the transcript'), 'utf8')).toBe(
    muster(['battle'], { input: armies.join('') }).stdout,
  );
  expect(muster(['verify', await saved('Save the replay')]).stdout).toContain('Jana wins');

  await button(phone, 'Rematch').tap();
  await expect(laptop.getByText('Tomáš wants a rematch')).toBeVisible();
  await button(laptop, 'Accept the rematch').click();
  await spectator.getByRole('link', { name: 'Watch the rematch' }).click();
  await expect(unitName(phone, 1)).toHaveText('李明');
  for (const page of [laptop, phone, spectator])
    await expect(page.getByRole('timer').first()).toBeVisible();

  await button(phone, 'Leave').tap();
  await button(phone, 'Yes, leave').tap();
  await expect(heading(laptop, 'Match called off')).toBeVisible();
  await expect(laptop.getByText(/Tomáš.? left the match\./)).toBeVisible();
  await expect(button(phone, /Quick match/)).toBeVisible();
  await expect(phone.getByText('wants a rematch')).toBeHidden();
});

test('a newcomer is in a battle two taps after typing a name, and can resign it', async ({
  device,
}) => {
  const phone = await device(PHONE);
  await phone.goto('/');
  await button(phone, /Play the house bot/).tap();
  await expect(phone.getByRole('alert')).toHaveText('Type a name first.');
  await phone.getByLabel('Your name').fill('Eva');
  await button(phone, /Play the house bot/).tap();
  await button(phone, 'Ready').tap();
  await expect(
    phone.getByRole('list', { name: 'Army of House bot' }).getByRole('listitem'),
  ).toHaveCount(5);

  const fronts = await Promise.all(
    [0, 1].map((side) =>
      phone
        .locator(`[data-part="field"] > [data-side="${side}"] [data-part="unit"]`)
        .first()
        .boundingBox(),
    ),
  );
  expect(fronts[0].y).toBe(fronts[1].y);
  expect(fronts[0].x).toBeLessThan(fronts[1].x);

  await button(phone, 'Resign').tap();
  await button(phone, 'Yes, resign').tap();
  await expect(phone.getByRole('region', { name: 'Result' })).toContainText('DefeatYou resigned');
  await expect(button(phone, 'Rematch')).toBeInViewport();
});

test('the lobby shows an open match to join, and then its moving board', async ({
  device,
  server,
}) => {
  const [guest, visitor] = [await device(PHONE), await device(LAPTOP)];
  for (const page of [guest, visitor]) await page.goto('/');
  await expect(visitor.getByText('The field is quiet.')).toBeVisible();
  const host = await server.player('Ana');
  const { matchId } = await host.must('match:create', { game: 'armies', tickMs: 200 });
  await host.must('match:submit', { matchId, loadout: AURAS });

  await guest.getByLabel('Your name').fill('Bob');
  await button(guest, 'Join Ana').tap();
  await pasteArmy(guest, 'B aura\n'.repeat(5));
  await guest.getByRole('link', { name: 'Muster' }).tap();
  await guest.getByRole('link', { name: 'Return' }).tap();
  await button(guest, 'Ready').tap();

  const tile = visitor.getByRole('link', { name: /Ana vs Bob Armies · Round/ });
  await tile.scrollIntoViewIfNeeded();
  await tile.locator('[data-part="figures"][data-resting="true"]').waitFor();
  const board = await tile.locator('[data-part="mini-board"]').innerHTML();
  await expect.poll(() => tile.locator('[data-part="mini-board"]').innerHTML()).not.toBe(board);
  await tile.click();
  await expect(
    visitor.getByRole('list', { name: 'Army of Bob' }).getByRole('listitem'),
  ).toHaveCount(5);
});
