import { ITEMS } from '../../shared/games/armies/items.ts';
import { army } from '../../shared/games/armies/testing/armies.ts';
import { button, expect, expectUsable, link, pasteArmy, PHONE, test } from '../support/fixtures.ts';
import { rename, unitName } from './builder-support.ts';

test('an unsaved army that a saved one replaces is restored by Undo, and from the saved list', async ({
  device,
  server,
}) => {
  const player = await server.register('Ana');
  const saved = { game: 'armies', name: 'Old', loadout: army('Stored sword') };
  await server.call('POST', 'me/loadouts', player, saved);
  const page = await device(PHONE, { player });
  await page.goto('/');
  await button(page, /Play the house bot/).tap();
  await pasteArmy(page, 'Pasted axe');
  await rename(page, 0, 'Typed');
  await button(page, 'Saved').tap();
  await button(page, 'Use Old').tap();
  await expect(unitName(page, 0)).toHaveText('Stored');

  await link(page, 'Muster').tap();
  await link(page, 'Return').tap();
  await button(page, 'Undo').tap();
  await expect(unitName(page, 0)).toHaveText('Typed');
  await button(page, 'Undo').tap();
  await expect(unitName(page, 0)).toHaveText('Pasted');
  await button(page, 'Undo').tap();
  await expect(unitName(page, 0)).toHaveText('Rook');
  await expect(button(page, 'Undo')).toBeDisabled();

  await page.reload();
  await button(page, 'Saved').tap();
  await expect(button(page, 'Bring it back')).toBeVisible();
  await expectUsable(page);
  await button(page, 'Bring it back').tap();
  await expect(unitName(page, 0)).toHaveText('Typed');

  await rename(page, 0, '');
  await expect(page.getByRole('group', { name: /^Edit/ })).toContainText('has no name');
});

test('the workshop keeps its rules, a shared army’s address and an edited opponent', async ({
  device,
}) => {
  const page = await device(PHONE);
  await page.goto('/workshop');
  await page.getByRole('radio', { name: 'classic' }).check();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'classic' })).toBeChecked();

  const shared = Buffer.from(JSON.stringify([1, 'classic', 'Gift', army('Given wand')]));
  const address = `/workshop/armies#${shared.toString('base64url')}`;
  await page.goto(address);
  await button(page, 'Armies').tap();
  await pasteArmy(page, 'Edited rock');
  await button(page, 'easy').tap();
  await button(page, 'Bring it back').tap();
  await expect(unitName(page, 0)).toHaveText('Edited');
  await expect(page).toHaveURL(address);
});

test('bans survive a new item table, and custom rules survive a reload and a change of game', async ({
  device,
  server,
}) => {
  const ana = await server.player('Ana');
  const page = await device(PHONE, { player: ana.player, preset: 'classic' });
  await page.goto('/');
  await button(page, /^Options/).tap();
  await page.getByRole('radio', { name: 'custom' }).check();
  await button(page, 'wand').tap();
  await button(page, 'axe').tap();
  const items = ITEMS.filter(({ name }) => name !== 'axe');
  await page.getByLabel('Use another item table').setInputFiles({
    name: 'items.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(items)),
  });
  await expect(page.getByText('this table has no such items: axe.')).toBeVisible();
  await button(page, 'Done').tap();

  await button(page, 'Towers').tap();
  await button(page, /^Options (?!custom)/).tap();
  await page.getByRole('radio', { name: 'easy' }).check();
  await button(page, 'Done').tap();
  const shown = await button(page, /^Options/).textContent();
  await button(page, /Invite a friend/).tap();
  const towers = await ana.until(() => ana.last('match'));
  expect(shown).toBe(`Options ${towers.rules.name} · easy bot`);

  await page.goto('/');
  await button(page, 'Armies').tap();
  await button(page, /Play the house bot/).tap();
  await ana.until(() => ana.last('match').game === 'armies');
  expect(ana.last('match').rules).toEqual({ name: 'custom', values: { items, bans: ['wand'] } });
});

test('options saved by an earlier release are read, and damaged rules are dropped', async ({
  device,
}) => {
  const page = await device(PHONE);
  const old = { game: 'armies', preset: 'budget', botLevel: 'hard', bestOf: 3 };
  await page.goto('/');
  for (const [options, shown] of [
    [{ botLevel: 'easy', bestOf: 1 }, 'budget · easy bot'],
    [{ ...old, isCustom: true, customRules: { items: ITEMS } }, 'custom · hard bot · best of 3'],
    [{ ...old, isCustom: true, customRules: { items: 7 } }, 'budget · hard bot · best of 3'],
    [{ ...old, preset: 'classic' }, 'classic · hard bot · best of 3'],
    [{ ...old, preset: 'gone' }, 'budget · hard bot · best of 3'],
  ]) {
    await page.evaluate(
      (text) => localStorage.setItem('muster.options', text),
      JSON.stringify(options),
    );
    await page.reload();
    await expect(button(page, /^Options/)).toHaveText(`Options ${shown}`);
  }
});
