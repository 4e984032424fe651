import {
  button,
  expect,
  expectGlimpse,
  expectUsable,
  heading,
  LAPTOP,
  PHONE,
  test,
} from '../support/fixtures.ts';
import { spotOf } from './towers-support.ts';

const DECK = '3 5 2 6 1 4 7 8';
const HARMLESS_TOWER = { hp: 100_000, damage: 0, range: 0, period: 1 };
const RULES = {
  preset: 'fair',
  seconds: 10,
  overtimeSeconds: 10,
  startMana: 10,
  towers: { side: HARMLESS_TOWER, main: HARMLESS_TOWER },
};

test('two phones play a tied match through overtime, and are told that tower health decided', async ({
  device,
  server,
}) => {
  const { ana, bob, matchId } = await server.pair({
    game: 'towers',
    tickMs: undefined,
    rules: RULES,
  });
  const phones = await Promise.all([ana, bob].map(({ player }) => device(PHONE, { player })));
  const laptop = await device(LAPTOP);
  await Promise.all([...phones, laptop].map((page) => page.goto(`/m/${matchId}`)));
  for (const phone of phones) await expect(button(phone, 'Ready')).toBeVisible();
  for (const client of [ana, bob]) await client.must('match:submit', { matchId, loadout: DECK });

  for (const [seat, phone] of phones.entries()) {
    const hint = await phone.getByText('Drag a card to your half.').boundingBox();
    const [, river] = await spotOf(phone, seat, 10, 26);
    expect(hint.y).toBeGreaterThan(river);
    await expect(phone.getByRole('meter').getByText('Mana')).toBeInViewport({ ratio: 1 });
  }
  const [first, second] = phones;
  await ana.tick(matchId, 1);
  await button(second, /^Thief/).tap();
  await second.touchscreen.tap(...(await spotOf(second, 1, 6, 28)));

  await expectGlimpse(laptop, '[data-part="commentary"]', 'Overtime! The next tower wins.', () =>
    expect(first.getByText('Overtime', { exact: true })).toBeInViewport(),
  );
  for (const page of [first, laptop]) await expectUsable(page);

  const { outcome } = await ana.phase(matchId, 'finished');
  const { loserHealth } = outcome.details;
  await expect(heading(second, 'Victory')).toBeVisible();
  await expect(
    first.getByText(`Time ran out, and tower health decided: 300 to ${loserHealth}.`),
  ).toBeVisible();
  const health = first.locator('[data-part="towers-health"]');
  await expect(health).toHaveText([`Health ${loserHealth}`, 'Health 300']);
  await expectUsable(second);
});
