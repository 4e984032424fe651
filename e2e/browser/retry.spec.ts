import {
  button,
  expect,
  expectUsable,
  heading,
  LAPTOP,
  link,
  PHONE,
  test,
} from '../support/fixtures.ts';

/** Uses up a player's socket requests for one rate-limit window, which all their pages share. */
async function exhaustRateLimit(client) {
  for (;;) {
    const reply = await client.ask('tournament:rehearse', { tournamentId: 'none' });
    if (reply.error.code === 'ERR_RATE_LIMIT') return;
  }
}

test('a rate-limited lobby and chat show the error, and recover when the limit ends', async ({
  device,
  server,
}) => {
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  await bob.must('chat:say', { text: 'Anyone for a game?' });
  await bob.must('match:create', { game: 'armies' });
  const phone = await device(PHONE, { player: ana.player });
  await phone.goto('/rules');
  await expect(heading(phone, 'The rules of Armies')).toBeVisible();

  await exhaustRateLimit(ana);
  await link(phone, 'Muster').tap();
  const errors = phone.getByRole('alert').filter({ hasText: 'You are sending too many requests' });
  await expect(errors).toHaveCount(2);
  await expect(button(phone, 'Try again')).toHaveCount(2);
  await expect(phone.getByText('Nothing has been said yet.')).toBeHidden();

  await expect(button(phone, 'Join Bob')).toBeVisible({ timeout: 20_000 });
  await expect(phone.getByRole('log')).toContainText('Anyone for a game?');
  await expect(errors).toHaveCount(0);
  await bob.must('chat:say', { text: 'Still here' });
  await expect(phone.getByRole('log')).toContainText('Still here');
});

test('a match that could not be watched opens with "Try again"', async ({ device, server }) => {
  const { matchId } = await server.pair();
  const page = await device(PHONE);
  let isBroken = true;
  // The server refuses an unknown field, and that error is not retried automatically.
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const upstream = socket.connectToServer();
    socket.onMessage((text) =>
      upstream.send(isBroken ? text.replace('"match:watch",{', '$&"unknown":1,') : text),
    );
  });
  await page.goto(`/m/${matchId}`);
  await expect(heading(page, 'Cannot open this match')).toBeVisible();
  await expectUsable(page);
  isBroken = false;
  await button(page, 'Try again').tap();
  await expect(heading(page, 'You are watching')).toBeVisible();
});

test('a failed fetch shows its error, and is retried by hand or by itself', async ({
  device,
  server,
}) => {
  const ana = await server.register('Ana');
  const page = await device(LAPTOP);
  const [profile, history] = [`**/api/players/${ana.id}`, `**/api/players/${ana.id}/matches`];
  // Connected first, since every connect fetches again.
  await page.goto('/');
  await expect(page.getByText('The field is quiet.')).toBeVisible();
  const error = { code: 'ERR_INTERNAL', message: 'the server ran into an error' };
  await page.route(profile, (route) => route.fulfill({ status: 500, json: { error } }));
  await page.route(history, (route) => route.abort());
  await page.evaluate((path) => window.history.pushState(null, '', path), `/p/${ana.id}`);
  await expect(heading(page, 'Cannot show this player')).toBeVisible();
  await page.unroute(profile);
  await button(page, 'Try again').click();
  await expect(heading(page, 'Ana')).toBeVisible();

  await expect(page.getByRole('alert')).toContainText('The server did not answer');
  await expectUsable(page);
  await page.unroute(history);
  await expect(page.getByText('No finished matches yet.')).toBeVisible();
  await expect(button(page, 'Try again')).toBeHidden();
});
