import { button, expect, expectUsable, heading, link, PHONE, test } from '../support/fixtures.ts';
import { part } from './campaign-support.ts';
import { play, savedPlayer, TUTORIAL, unsentAttempts, wonOnServer } from './puzzle-page-support.ts';

test('a first visitor goes through the tutorial on a phone, and on to a Campaign’s first turn', async ({
  device,
  server,
}) => {
  const phone = await device(PHONE, { game: null });
  await phone.goto('/');
  const offer = link(phone, /Learn by playing/);
  for (const control of [offer, phone.getByLabel('Your name'), button(phone, /Play the house bot/)])
    await expect(control).toBeInViewport({ ratio: 1 });
  await offer.tap();

  for (const [index, { name, solution }] of TUTORIAL.entries()) {
    await expect(heading(phone, name)).toBeVisible();
    const result = await play(phone, solution);
    await expect(result.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    if (index === 1) {
      await link(phone, 'Muster').tap();
      await link(phone, `Continue the tutorial 2 of ${TUTORIAL.length} puzzles solved`).tap();
    } else if (index < TUTORIAL.length - 1) await link(phone, 'Next puzzle').tap();
  }
  expect(await savedPlayer(phone)).toBeNull();

  await expect(button(phone, 'Start a Campaign')).toBeInViewport({ ratio: 1 });
  await expectUsable(phone);
  await phone.getByLabel('Your name').fill('Nela');
  await button(phone, 'Start a Campaign').tap();
  await phone.waitForURL(/\/m\//);
  const { body: match } = await server.call(
    'GET',
    `matches/${phone.url().split('/').at(-1)}`,
    await savedPlayer(phone),
  );
  expect(match).toMatchObject({
    game: 'campaign',
    seats: [{ name: 'Nela' }, { name: 'Easy bot' }],
  });
  await button(phone, 'Ready').tap();
  await expect(part(phone, 'field')).toBeVisible();
  await expect(part(phone, 'turn')).toBeVisible({ timeout: 60_000 });

  const player = await savedPlayer(phone);
  expect(await wonOnServer(server, player)).toEqual(TUTORIAL.map(({ id }) => id));
  expect(await unsentAttempts(phone)).toBeNull();
  const friend = await device(PHONE);
  await friend.goto(`/p/${player.id}`);
  await expect(friend.getByRole('region', { name: 'Puzzles' }).getByRole('definition')).toHaveText([
    /^15 \//,
    /^5 \//,
    '0',
  ]);
  await expectUsable(friend);
});
