import { army, NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import {
  button,
  expect,
  expectUsable,
  heading,
  LAPTOP,
  link,
  pasteArmy,
  PHONE,
  test,
} from '../support/fixtures.ts';

test('two strangers go from a quick match to the leaderboard and a profile', async ({ device }) => {
  const [laptop, phone] = [await device(LAPTOP), await device(PHONE)];
  await phone.goto('/leaderboard');
  await expect(phone.getByText('Nobody is rated yet')).toBeVisible();
  await link(phone, 'Find a match').tap();
  await phone.getByLabel('Your name').fill('Tomáš');
  await button(phone, /Quick match/).tap();
  await expect(heading(phone, 'Looking for an opponent')).toBeVisible();
  await phone.reload();
  await expect(heading(phone, 'Looking for an opponent')).toBeVisible();
  await expectUsable(phone);

  // A queued player is redirected to the match from any page.
  await button(phone, 'Menu').tap();
  await expectUsable(phone);
  await link(phone, 'Rules').tap();
  await expect(phone.getByText('Looking for an opponent in Armies…')).toBeVisible();

  await laptop.goto('/');
  await laptop.getByLabel('Your name').fill('Jana');
  await expect(button(laptop, /Quick match/)).toContainText('Rated, budget rules · 1 waiting');
  await expectUsable(laptop);
  await button(laptop, /Quick match/).click();
  await expect(phone.getByRole('region', { name: 'Players' })).toContainText(
    /Tomáš 1500\?You.*Jana/,
  );
  await expectUsable(phone);
  await button(laptop, 'Chat').click();
  await pasteArmy(laptop, 'A sword\nB wand\nC crossbow');
  await button(laptop, 'Ready').click();
  await pasteArmy(phone, 'D rock');
  await button(phone, 'Ready').tap();

  await expect(laptop.getByRole('region', { name: 'Result' })).toContainText(
    /Victory.*Your rating: 1662 \+162/,
    { timeout: 60_000 },
  );
  await expect(phone.getByRole('region', { name: 'Result' })).toContainText('1338 −162');
  await expectUsable(phone);
  await button(phone, 'Queue again').tap();
  await button(phone, 'Leave the queue').tap();
  await expect(button(phone, /Quick match/)).toBeVisible();

  await link(laptop, 'Leaderboard').click();
  await phone.goto('/leaderboard');
  for (const page of [laptop, phone]) {
    await expect(page.locator('tbody tr')).toHaveText(['1Jana1662?1–0–0', '2Tomáš1338?0–0–1']);
    await expectUsable(page);
    await link(page.getByRole('table'), 'Jana').click();
    await expect(page.getByRole('img', { name: 'Rating from 1500 to 1662' })).toBeVisible();
    await expect(page.getByRole('region', { name: 'Armies' })).toContainText('crossbow ×1');
    await expect(link(page, /Won.*Tomáš.*\+162/)).toBeVisible();
    await expectUsable(page);
  }
  await link(phone, /Won/).tap();
  await expect(button(phone, 'Replay')).toBeVisible();
});

test('an empty queue offers the house bot, for the series that was asked for', async ({
  device,
  server,
}) => {
  const phone = await device(PHONE, { player: await server.register('Ana') });
  await phone.clock.install();
  await phone.goto('/');
  await button(phone, /Options/).tap();
  await phone.getByRole('radio', { name: '3' }).check();
  await expectUsable(phone);
  await button(phone, 'Done').tap();
  await button(phone, /Quick match/).tap();
  await expect(phone.getByText('The search widens')).toBeVisible();
  await phone.clock.setSystemTime(Date.now() + 16_000);
  await button(phone, 'Play the house bot instead').tap();
  await expect(phone.getByText(/Game 1, best of 3\. Armies, budget rules/)).toBeVisible();
});

test('a player can change armies between the games of a series, and a forfeit asks first', async ({
  device,
  server,
}) => {
  const { ana, bob, matchId } = await server.pair({ bestOf: 5 }, [OLDO, NIKO]);
  const first = await ana.phase(matchId, 'finished');
  const phone = await device(PHONE, { player: ana.player });
  await phone.goto(`/m/${matchId}`);
  await expect(phone.getByText('You trail 0:1.')).toBeVisible();
  await expectUsable(phone);
  await link(phone, /Game 2/).tap();
  await expect(phone.getByText('If time runs out, this army is sent for you.')).toBeVisible();
  await pasteArmy(phone, 'A sword\nB wand');
  await button(phone, 'Ready').tap();
  await bob.must('match:submit', { matchId: first.series.nextId, loadout: army('C rock') });
  await expect(phone.getByText('The series stands 1:1.')).toBeVisible();

  await link(phone, 'Lobby').tap();
  await link(phone, 'Go to the match').tap();
  await button(phone, 'Forfeit').tap();
  await button(phone, 'Yes, forfeit').tap();
  await expect(phone.getByText('You lose the series')).toBeVisible();
});

test('a long history comes in pages', async ({ device, server }) => {
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  for (let count = 0; count < 23; count++) {
    const matchId = await server.quickMatch(ana, bob);
    await (count % 2 ? ana : bob).must('match:leave', { matchId });
  }
  const page = await device(LAPTOP);
  await page.goto(`/p/${ana.player.id}`);
  await expect(link(page, /vs Bob/)).toHaveCount(20);
  await expectUsable(page);
  await button(page, 'Older matches').click();
  await expect(link(page, /vs Bob/)).toHaveCount(23);
  await expect(button(page, 'Older matches')).toBeHidden();
  await page.goto('/p/nobody');
  await expect(heading(page, 'No such player')).toBeVisible();
});

test('custom rules reach the queue as they were set, and can be left again', async ({
  device,
  server,
}) => {
  const ana = await server.player('Ana');
  const page = await device(LAPTOP, { player: ana.player, preset: 'classic' });
  await page.goto('/');
  await button(page, /Options/).click();
  await page.getByRole('radio', { name: 'custom' }).check();
  await page.getByLabel('Copies of an item').fill('2');
  await button(page, 'Done').click();
  await button(page, /Quick match/).click();
  const { rules } = await ana.until(() => ana.last('queue'));
  expect([rules.values.maxCopies, rules.values.budget]).toEqual([2, undefined]);
  await button(page, 'Leave the queue').click();
  await ana.until(() => ana.last('queue') === null);
});
