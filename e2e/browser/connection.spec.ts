import { AURAS, NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import {
  button,
  expect,
  heading,
  LAPTOP,
  pasteArmy,
  PHONE,
  shownHealth,
  test,
} from '../support/fixtures.ts';

const reconnecting = (page) => page.getByText('Reconnecting…');
const roster = (page) => page.getByRole('region', { name: 'Players' });

test('a player and a spectator who drop in every phase return to the current state, with no reload', async ({
  device,
  server,
}) => {
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  const { matchId } = await ana.must('match:create', { game: 'armies', tickMs: 100 });
  const pages = [
    await device(PHONE, { player: ana.player, hasBadWifi: true }),
    await device(LAPTOP, { hasBadWifi: true }),
  ];
  for (const page of pages) {
    await page.goto(`/m/${matchId}`);
    await expect(roster(page)).toContainText('Open seat');
    await page.evaluate(() => (window.isSamePage = true));
  }

  async function whileAway(happen, check) {
    for (const page of pages) page.wifi.drop();
    for (const page of pages) await expect(reconnecting(page)).toBeVisible();
    await happen();
    for (const page of pages) page.wifi.restore();
    for (const page of pages) {
      await check(page);
      await expect(reconnecting(page)).toBeHidden();
      expect(await page.evaluate(() => window.isSamePage)).toBe(true);
    }
  }

  await whileAway(
    () => bob.must('match:join', { matchId }),
    (page) => expect(roster(page)).toContainText('BobBuilding'),
  );
  await whileAway(
    () => bob.must('match:submit', { matchId, loadout: AURAS }),
    (page) => expect(roster(page)).toContainText('BobReady'),
  );
  await whileAway(
    () => ana.must('match:submit', { matchId, loadout: AURAS }),
    (page) => expect(heading(page, /^Round \d+$/)).toBeVisible(),
  );
  await whileAway(
    () => bob.must('match:leave', { matchId }),
    async (page) => {
      const { view, tick } = await server.match(matchId);
      await expect(page.getByRole('region', { name: 'Result' })).toContainText('resigned');
      await expect(heading(page, `Round ${tick}`)).toBeVisible();
      await expect.poll(() => shownHealth(page)).toEqual(view.hp);
    },
  );
  await whileAway(
    () => bob.must('match:rematch', { matchId }),
    (page) => expect(page.getByText(/(Accept|Watch) the rematch/)).toBeVisible(),
  );
});

test('a silent connection is noticed, by pings that add up to under 10 s', async ({
  device,
  server,
}) => {
  const handshake = JSON.parse(
    (await (await server.get('/socket.io/?EIO=4&transport=polling')).text()).slice(1),
  );
  expect(handshake.pingInterval + handshake.pingTimeout).toBeLessThan(10_000);

  const page = await device(PHONE, { hasBadWifi: true });
  await page.goto('/');
  await expect(page.getByText('The field is quiet.')).toBeVisible();
  page.wifi.goSilent();
  await expect(reconnecting(page)).toBeVisible();
});

test('a phone that sleeps after submitting forfeits nothing, and is current within 2 s of waking', async ({
  device,
  server,
}) => {
  const { ana, bob, matchId } = await server.pair();
  ana.close();
  const phone = await device(PHONE, { player: ana.player, hasBadWifi: true });
  await phone.clock.install();
  await phone.goto(`/m/${matchId}`);
  await pasteArmy(phone, 'Niko gloves wand\nOdin fireball');
  await button(phone, 'Ready').tap();
  await expect(phone.getByText('Saved.')).toBeVisible();

  // Asleep: the page's timers stand still, and its connection dies silently.
  const asleepAt = await phone.evaluate(() => Date.now());
  // Fixed first, since a clock that has run past a time cannot be paused at it.
  await phone.clock.setFixedTime(asleepAt);
  await phone.clock.pauseAt(asleepAt);
  phone.wifi.goSilent();
  await bob.until(() => !bob.matches.get(matchId).seats[0].online);
  await bob.must('match:submit', { matchId, loadout: OLDO });
  expect((await bob.phase(matchId, 'finished')).outcome).toEqual({
    winner: 0,
    reason: 'elimination',
  });
  await phone.clock.setSystemTime(asleepAt + 5 * 60_000);

  // The page gets 2 s on its own clock and no more, however slow this machine is.
  phone.wifi.restore();
  await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await phone.clock.runFor(2000);
  await expect(heading(phone, 'Victory')).toBeVisible();
});

test('a page survives a server crash, and an army sent meanwhile still arrives', async ({
  device,
  server,
}) => {
  const { bob, matchId } = await server.pair({}, [NIKO]);
  const page = await device(LAPTOP, { player: bob.player });
  await page.goto(`/m/${matchId}`);
  await pasteArmy(page, 'Oldo dagger');
  await server.kill();
  await expect(reconnecting(page)).toBeVisible();
  await button(page, 'Ready').click();
  await server.startAgain();
  await expect(heading(page, 'Defeat')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Army of Ana' })).toContainText('Niko');
});

test('a token that the server does not know leaves a spectator who can start afresh', async ({
  device,
}) => {
  const page = await device(PHONE, { player: { id: 'gone', name: 'Eva', token: 'stale' } });
  await page.goto('/');
  await expect(page.getByText('does not know you any more')).toBeVisible();
  await expect(page.getByText('The field is quiet.')).toBeVisible();
  await button(page, /Play the house bot/).tap();
  await button(page, 'Start as a new player').tap();
  await page.getByLabel('Your name').fill('Eva');
  await button(page, /Play the house bot/).tap();
  await expect(roster(page)).toContainText('Eva');
});

test('a whole match works by polling where a network blocks WebSockets', async ({
  device,
  server,
}) => {
  const { bob, matchId } = await server.pair({}, [NIKO]);
  const page = await device(PHONE, { player: bob.player, hasBadWifi: true });
  page.wifi.blockWebSockets();
  await page.goto(`/m/${matchId}`);
  await pasteArmy(page, 'Oldo dagger');
  const sent = page.waitForRequest((request) => request.postData()?.includes('match:submit'));
  await button(page, 'Ready').tap();
  expect((await sent).url()).toContain('transport=polling');
  await expect(heading(page, 'Defeat')).toBeVisible();
});

test('a battle that stalls on a good connection shows a notice until it resumes', async ({
  device,
  server,
}) => {
  const { matchId } = await server.pair({ tickMs: 500 }, [AURAS, AURAS]);
  const page = await device(PHONE);
  let isHeld = true;
  await page.routeWebSocket(/socket\.io/, (line) => {
    line.connectToServer().onMessage((text) => {
      if (!isHeld || !text.includes('"snapshot"')) line.send(text);
    });
  });
  await page.goto(`/m/${matchId}`);
  await expect(page.getByText('Waiting for the server…')).toBeInViewport();
  await expect(reconnecting(page)).toBeHidden();
  isHeld = false;
  await expect(page.getByText('Waiting for the server…')).toBeHidden();
});
