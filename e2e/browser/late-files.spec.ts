import {
  openTournament,
  STRONG,
  submitPending,
} from '../../server/features/tournaments/testing/live-tournament.ts';
import { NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import {
  button,
  expect,
  expectUsable,
  heading,
  PHONE,
  PROJECTOR,
  test,
} from '../support/fixtures.ts';
import { emulateOldBrowser } from '../support/old-browser.ts';

const waiting = (page) => page.getByText('Waiting for the connection');

/** Fails the requests for some files, until the function that it returns is called. */
async function blockRequests(page, pattern) {
  const abort = (route) => route.abort();
  await page.context().route(pattern, abort);
  return () => page.context().unroute(pattern, abort);
}

test('a game that is chosen while offline loads by itself, and what was typed stays', async ({
  device,
}) => {
  const page = await device(PHONE, { hasBadWifi: true });
  await page.goto('/');
  await page.getByLabel('Your name').fill('Jana');
  await expect(page.getByText('The field is quiet.')).toBeVisible();
  page.wifi.drop();
  await button(page, 'Towers').tap();
  await expect(waiting(page)).toBeInViewport();
  await expectUsable(page);
  page.wifi.restore();
  await expect(heading(page, /Cross the river/)).toBeVisible();
  await expect(waiting(page)).toBeHidden();
  await expect(page.getByLabel('Your name')).toHaveValue('Jana');
});

test('a page waits for its stylesheet, and the coach for its worker', async ({
  device,
  server,
}) => {
  const { bob, matchId } = await server.pair({}, [NIKO, OLDO]);
  await bob.phase(matchId, 'finished');
  for (const [pattern, path, name] of [
    ['**/WorkshopPage-*.css', '/workshop', 'As text'],
    ['**/advice-worker-*', `/m/${matchId}`, 'Watch that battle'],
  ]) {
    const page = await device(PHONE, { player: bob.player });
    const restore = await blockRequests(page, pattern);
    await page.goto(path);
    await expect(waiting(page)).toBeVisible();
    await page.evaluate(() => (window.isSamePage = true));
    await restore();
    await expect(button(page, name)).toBeVisible();
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  }
});

test('the projector keeps its header and pairings while a battle waits for its code', async ({
  device,
  server,
}) => {
  const event = await openTournament(server, ['Jana', 'Rudi', 'Eva', 'Ivo'], { tickMs: 5000 });
  await event.asOrganiser('start');
  await Promise.all(event.players.map((player) => submitPending(player, STRONG)));
  const projector = await device(PROJECTOR);
  const restore = await blockRequests(projector, '**/views-*.js');
  await projector.goto(`/t/${event.tournamentId}/screen`);
  const featured = projector.getByRole('region', { name: 'Featured battle' });
  await expect(featured.getByText('Loading…')).toBeVisible();
  await expect(heading(projector, 'Cup')).toBeVisible();
  await expect(projector.getByRole('list', { name: 'Other matches' })).toContainText('Rudi');
  await expectUsable(projector);
  await restore();
  await expect(featured.getByRole('region', { name: 'Battlefield' })).toBeVisible();
});

test('a page whose polyfill or first files do not arrive starts once they do', async ({
  browser,
  server,
}) => {
  for (const pattern of ['**/polyfill-*', '**/index-*.js', '**/index-*.css']) {
    // Not a `device`, since a script that lacks its polyfill may throw.
    const page = await browser.newPage();
    await emulateOldBrowser(page, [['Array', 'toSorted']]);
    const restore = await blockRequests(page, pattern);
    await page.goto(`http://muster.test:${server.port}`);
    await expect(heading(page, 'Waiting for the connection')).toBeVisible();
    await restore();
    await expect(page.getByText('The field is quiet.')).toBeVisible();
    await page.close();
  }
});

test('after a server upgrade, an open page reloads when it needs a chunk that is gone', async ({
  device,
}) => {
  const page = await device(PHONE);
  await page.goto('/');
  await expect(page.getByText('The field is quiet.')).toBeVisible();
  await page.route('**/client-*.js', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.route('/', (route) => route.fulfill({ body: 'a page with other files' }), {
    times: 1,
  });
  const reloaded = page.waitForEvent('load');
  await button(page, 'Towers').tap();
  await reloaded;
  await expect(heading(page, /Cross the river/)).toBeVisible();
});
