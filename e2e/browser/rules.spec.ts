import {
  button,
  expect,
  expectUsable,
  heading,
  LAPTOP,
  pasteArmy,
  PHONE,
  test,
} from '../support/fixtures.ts';
import { stall, unit } from './builder-support.ts';

async function openOptions(page) {
  await page.goto('/');
  await page.getByLabel('Your name').fill('Eva');
  await button(page, /^Options/).click();
}

async function startAgainstBot(page, server) {
  await button(page, 'Done').click();
  await button(page, /Play the house bot/).click();
  await page.waitForURL(/\/m\//);
  return server.match(page.url().split('/').at(-1));
}

test('under budget rules the builder shows prices, the budget left and why an item is unavailable', async ({
  device,
  server,
}) => {
  const page = await device({ ...PHONE, reducedMotion: 'reduce' });
  await openOptions(page);
  await page.getByRole('radio', { name: 'budget' }).check();
  await page.getByRole('radio', { name: 'hard' }).check();
  expect(await startAgainstBot(page, server)).toMatchObject({
    rules: { name: 'budget' },
    seats: [{}, { name: 'Hard bot' }],
  });
  for (const title of ['Cannon crew', 'Phalanx', 'Raiders', 'Random']) {
    await button(page, title).tap();
    await expect(button(page, 'Ready')).toBeEnabled();
  }

  await pasteArmy(page, 'A wand wand');
  await expect(page.getByText('4 over', { exact: true })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveText(
    'The army costs 28, which is 4 over the budget.',
  );
  await expect(button(page, 'Ready')).toBeDisabled();

  await expect(stall(page, 'wand')).toContainText('price 14');
  await stall(page, 'aura').tap();
  await expect(unit(page, 1)).toContainText('9 over the budget');
  await expect(unit(page, 1)).toBeDisabled();
  await unit(page, 0).tap();
  await expect(page.getByText('5 left')).toBeVisible();
  await button(page, 'Add a unit').tap();
  await expect(button(page, /^cannon.*6 over the budget/)).toBeDisabled();
  await expectUsable(page);
  await stall(page, 'aura').tap();
  await expect(page.getByText('0 left')).toBeVisible();
  await expectUsable(page);
  await button(page, 'Ready').tap();
  await expect(heading(page, /^Round/)).toBeVisible();
});

test('custom rules ban items, cap copies and set a budget', async ({ device, server }) => {
  const page = await device(PHONE);
  await openOptions(page);
  await page.getByRole('radio', { name: 'custom' }).check();
  await page.getByRole('radio', { name: 'budget' }).check();
  await page.getByRole('radio', { name: 'custom' }).check();
  await expect(page.getByRole('textbox', { name: 'Budget' })).toHaveValue('24');
  await page.getByRole('textbox', { name: 'Budget' }).fill('0');
  await expect(page.getByRole('alert')).toContainText('leave no item');
  await page.getByRole('textbox', { name: 'Budget' }).fill('30');
  await page.getByLabel('Copies of an item').fill('1');
  await button(page, 'wand').tap();
  await expectUsable(page);
  expect((await startAgainstBot(page, server)).rules).toMatchObject({
    name: 'custom',
    values: { budget: 30, maxCopies: 1, bans: ['wand'] },
  });

  await expect(
    page.getByText('costs at most 30. At most 1 of each item. Banned: wand.'),
  ).toBeVisible();
  await expect(button(page, 'Ready')).toBeEnabled();
  await pasteArmy(page, 'A sword');
  await unit(page, 0).tap();
  await expect(button(page, /^wand.*Banned/)).toBeDisabled();
  await expect(button(page, /^sword.*At most 1 in an army/)).toBeDisabled();
  await expect(button(page, /^shield/)).toBeEnabled();
});

test('a custom item table is validated on loading, and then used in the match', async ({
  device,
  server,
}) => {
  const page = await device(LAPTOP, { preset: 'classic' });
  await openOptions(page);
  await page.getByRole('radio', { name: 'custom' }).check();
  const club = { name: 'club', att: 60, def: 0, slots: 2, range: 4, radius: 4 };
  const load = (table) =>
    page.getByLabel('Use another item table').setInputFiles({
      name: 'items.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(table)),
    });
  await load([{ ...club, att: 'lots' }]);
  await expect(page.getByRole('alert')).toContainText('entry 1, att');
  await load([club]);
  await expect(button(page, 'club')).toBeVisible();
  await startAgainstBot(page, server);
  await button(page, 'Ready').click();
  await expect(heading(page, 'Draw')).toBeVisible();
  await expect(page.getByText('found no army that beats this one')).toBeVisible();
});
