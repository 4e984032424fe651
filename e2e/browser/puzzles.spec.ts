import { COURSE } from '../../shared/games/armies/puzzles/course.ts';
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
import { part } from './campaign-support.ts';
import { attempt, play, savedPlayer, unsentAttempts, wonOnServer } from './puzzle-page-support.ts';

const [first, second, third] = COURSE;
const ATTEMPTS = '**/api/puzzles/*/attempts';

const expectStars = (page, count) =>
  expect(part(page, 'star-total').first()).toHaveAccessibleName(
    `${count} of ${3 * COURSE.length} stars`,
  );

/** Goes to a page without a reload, as a link does. */
const go = (page, path) => page.evaluate((to) => history.pushState(null, '', to), path);

test('a visitor’s stars join those of a recovered player, and go with Delete my data', async ({
  device,
  server,
}) => {
  const player = await server.register('Jana');
  await attempt(server, player, first.id, first.solution);
  const { code } = (await server.call('POST', 'me/recovery-code', player)).body;
  const phone = await device(PHONE);
  await phone.goto('/puzzles');
  await expect(part(phone, 'puzzle-stop')).toHaveCount(COURSE.length);
  await part(phone, 'puzzle-stop').nth(1).tap();
  await play(phone, second.solution);
  await phone.goto('/puzzles');
  await expectStars(phone, 3);
  await expect(link(phone, `Continue 1. ${first.name}`)).toBeInViewport();

  await phone.goto(`/recover#${code}`);
  await button(phone, 'Continue on this device').tap();
  await expect(phone.getByRole('definition').first()).toHaveText(/^6 \//);
  await go(phone, '/puzzles');
  await expectStars(phone, 6);
  await expect(link(phone, 'Play')).toBeVisible();
  await expectUsable(phone);

  await phone.route(ATTEMPTS, (route) => route.abort());
  await link(phone, `Continue 3. ${third.name}`).tap();
  await play(phone, third.solution);
  expect(await unsentAttempts(phone)).toHaveLength(1);
  await go(phone, '/me');
  await button(phone, 'Delete my data').tap();
  await button(phone, 'Yes, delete everything').tap();
  await expect(heading(phone, 'Your data is deleted')).toBeVisible();
  expect(await phone.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await phone.goto('/puzzles');
  await expectStars(phone, 0);
});

test('without a network the course goes on, and its wins are sent afterwards', async ({
  device,
  server,
}) => {
  const player = await server.register('Jana');
  const phone = await device(PHONE, { player, hasBadWifi: true });
  await phone.goto(`/puzzles/${first.id}`);
  await expect(heading(phone, first.name)).toBeVisible();
  phone.wifi.drop();
  await play(phone, first.solution);
  await link(phone, 'Next puzzle').tap();
  await expect(heading(phone, second.name)).toBeVisible();
  await play(phone, second.solution);
  await go(phone, '/puzzles');
  await expectStars(phone, 6);
  await go(phone, '/puzzles/daily');
  await expect(heading(phone, 'Cannot show this puzzle')).toBeVisible();
  expect(await wonOnServer(server, player)).toEqual([]);

  phone.wifi.restore();
  await expect.poll(() => wonOnServer(server, player)).toEqual([first.id, second.id]);
  await expect.poll(() => unsentAttempts(phone)).toBeNull();
  await expect(button(phone, 'Table')).toBeVisible();
});

test('an unsent win and its army wait for their own player while a guest has the device', async ({
  device,
  server,
}) => {
  const [owner, guest] = [await server.register('Jana'), await server.register('Ivo')];
  const page = await device(LAPTOP, { player: owner });
  await page.route(ATTEMPTS, (route) => route.abort());
  await page.goto(`/puzzles/${first.id}`);
  await play(page, first.solution);
  await page.evaluate((who) => sessionStorage.setItem('muster.guest', JSON.stringify(who)), guest);
  await page.reload();
  await expect(page.getByText('Tap an item in the market.')).toBeVisible();
  await page.goto(`/puzzles/${second.id}`);
  await page.unroute(ATTEMPTS);
  await play(page, second.solution);
  await expect.poll(() => wonOnServer(server, guest)).toEqual([second.id]);

  await link(page, 'Ivo').click();
  await button(page, 'Give the device back').click();
  await expect.poll(() => wonOnServer(server, owner)).toEqual([first.id]);
  expect(await wonOnServer(server, guest)).toEqual([second.id]);
});

test('a visitor beats a challenge and shares it, and the win follows a name given in the lobby', async ({
  device,
  server,
}) => {
  const maker = await server.register('Ivo');
  const made = { army: first.enemy, name: '<b>Ivo’s</b> guard' };
  const { id } = (await server.call('POST', 'puzzles/challenges', maker, made)).body;
  const { army } = (await server.call('GET', `puzzles/${id}/solution`)).body;
  const page = await device(LAPTOP);
  await page.goto(`/puzzles/${id}`);
  await expect(page).toHaveTitle(`${made.name} · Muster`);
  await play(page, army);
  await button(page, 'Challenge a friend').click();
  expect(await qrCodeIn(page.getByRole('img', { name: /QR code/ }))).toContain(`/puzzles/${id}`);
  await button(page, 'Close').click();

  await page.goto('/');
  await page.getByLabel('Your name').fill('Nela');
  await button(page, /Quick match/).click();
  await expect.poll(() => unsentAttempts(page)).toBeNull();
  const { body } = await server.call('GET', `me/puzzles/${id}`, await savedPlayer(page));
  expect(body.best.stars).toBe(3);
  await expect(link(page, 'Today’s puzzle')).toBeVisible();
});

test('the course has an ending, an unknown puzzle says so, and the header fits', async ({
  device,
  server,
}) => {
  const player = await server.register('W'.repeat(20));
  const last = COURSE.at(-1);
  for (const { id, solution } of COURSE.slice(0, -1)) await attempt(server, player, id, solution);
  const page = await device({ viewport: { width: 1100, height: 700 } }, { player });
  await page.goto('/puzzles/no-such-thing');
  await expect(heading(page, 'No such puzzle')).toBeVisible();
  await expectUsable(page);
  await link(page, 'Puzzles').click();
  await link(page, `Continue ${COURSE.length}. ${last.name}`).click();
  await expect(await play(page, last.solution)).toContainText('solved every puzzle at par');
});
