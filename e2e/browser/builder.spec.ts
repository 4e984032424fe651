import { readFileSync } from 'node:fs';
import { readItemTable } from '../../shared/games/armies/item-table.ts';
import { ITEMS } from '../../shared/games/armies/items.ts';
import { button, copiedBy, expect, LAPTOP, pasteArmy, PHONE, test } from '../support/fixtures.ts';

async function openBuilder(device, server, size) {
  const ana = await server.player('Ana');
  const { matchId } = await ana.must('match:create', { game: 'armies' });
  const page = await device(size, { player: ana.player });
  await page.goto(`/m/${matchId}`);
  const submitted = () =>
    ana.last('seat').loadout?.units.map(({ name, items }) => [name, ...items].join(' '));
  return { page, submitted };
}

const position = (page, number) => page.getByRole('listitem', { name: `Position ${number}` });
const nameAt = (page, number) => position(page, number).getByRole('textbox');

test('by touch: add, name, equip and reorder, with warnings and a preview; the draft survives a reload', async ({
  device,
  server,
}) => {
  const { page, submitted } = await openBuilder(device, server, PHONE);
  await pasteArmy(page, 'Front shield');
  await button(page, 'Add a unit').tap();
  await expect(button(page.getByRole('dialog'), /^sword/)).toContainText('Out of range here');
  await button(page.getByRole('dialog'), /^sword/).tap();
  await nameAt(page, 1).fill('Sir Robin ');
  await expect(position(page, 1)).toContainText('The sword is out of range');
  await expect(position(page, 1)).toContainText('1/2 slots');

  await button(position(page, 1), 'Add an item').tap();
  await expect(button(page.getByRole('dialog'), /^cannon/)).toContainText('drops sword');
  await button(page.getByRole('dialog'), /^spear/).tap();
  const preview = page.getByRole('region', { name: /Whom you hit/ }).locator('strong');
  await expect(preview).toHaveText(['−8', '−6', 'safe', 'safe', 'safe']);

  await button(page, 'Move Sir_Robin forward').tap();
  await expect(page.getByText('is out of range')).toHaveCount(0);
  await expect(preview).toHaveText(['−15', '−6', 'safe', 'safe', 'safe']);

  await page.reload();
  await button(page, 'Ready').tap();
  await expect.poll(submitted).toEqual(['Sir_Robin sword spear', 'Front shield']);
  await button(page, 'Remove Front').tap();
  await expect(page.getByText('not sent yet')).toBeVisible();
  await button(page, 'Send changes').tap();
  await expect.poll(submitted).toEqual(['Sir_Robin sword spear']);
});

test('by keyboard alone, with the focus following each change', async ({ device, server }) => {
  const { page, submitted } = await openBuilder(device, server, LAPTOP);
  const tabTo = async (control) => {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 80; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
  };

  await tabTo(button(page, 'Move Rook back'));
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(nameAt(page, 2)).toHaveValue('Rook');

  await tabTo(button(page, /^cannon/));
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect(button(page, /^cannon/)).toBeFocused();
  await page.keyboard.press('Enter');
  await tabTo(button(page.getByRole('dialog'), /^hammer/));
  await page.keyboard.press('Space');
  await expect(button(position(page, 4), /^hammer/)).toBeFocused();

  await tabTo(button(page, 'Ready'));
  await page.keyboard.press('Enter');
  await expect
    .poll(submitted)
    .toEqual([
      'Bryn spear armor',
      'Wren fireball helmet',
      'Rook sword shield',
      'Sage wand gloves',
      'Tarn hammer',
    ]);
});

test('text is pasted with clear errors and copied back unchanged; a ready-made army can be undone', async ({
  device,
  server,
}) => {
  const { page } = await openBuilder(device, server, LAPTOP);
  await button(page, 'As text').click();
  await page.getByRole('textbox', { name: 'Army text' }).fill('Ana armour');
  await expect(page.getByRole('alert')).toHaveText(
    "Line 1: no item 'armour'; did you mean 'armor'?",
  );
  await button(page, 'Close').click();

  const text = '2\n#1 wand aura\na,b axe\n';
  await pasteArmy(page, text);
  for (const title of ['War band', 'Shield wall', 'Artillery', 'Firestorm', 'Random']) {
    await button(page, title).click();
    await expect(nameAt(page, 4)).toBeVisible();
    await expect(button(page, 'Ready')).toBeEnabled();
  }
  for (let step = 0; step < 5; step++) await button(page, 'Undo').click();
  await button(page, 'As text').click();
  expect(await copiedBy(page, 'Copy')).toBe(text);
});

test('an unfinished army cannot be sent, and a second tab shares the draft and the seat', async ({
  device,
  server,
}) => {
  const { page } = await openBuilder(device, server, LAPTOP);
  const secondTab = await page.context().newPage();
  await secondTab.goto(page.url());
  await nameAt(secondTab, 0).fill('');
  await expect(page.getByRole('alert')).toHaveText('Position 0: the unit has no name.');
  await expect(button(page, 'Ready')).toBeDisabled();

  await nameAt(secondTab, 0).fill('Eva');
  await button(secondTab, 'Ready').click();
  await expect(page.getByText('Saved.')).toBeVisible();
});

test('the rules page lists every item, and its table file reads back unchanged', async ({
  device,
}) => {
  const page = await device(LAPTOP);
  await page.goto('/rules');
  await expect(page.getByRole('rowheader')).toHaveText(ITEMS.map(({ name }) => name));
  await expect(page.getByRole('row', { name: /^hammer/ }).getByRole('cell')).toHaveText([
    '8',
    '2',
    '2',
    '1',
    '2',
    '4',
    '',
  ]);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Save the table' }).click(),
  ]);
  expect(readItemTable(readFileSync(await download.path(), 'utf8'))).toEqual({
    ok: true,
    value: ITEMS,
  });
});
