import { PNG } from 'pngjs';
import {
  alwaysSubmit,
  openTournament,
  submitPending,
  STRONG,
  WEAK,
} from '../../server/features/tournaments/testing/live-tournament.ts';
import {
  expect,
  expectGlimpse,
  expectUsable,
  PROJECTOR,
  region,
  test,
} from '../support/fixtures.ts';

test('the projector and the overlay follow a final, without its secret, to the highlights', async ({
  device,
  server,
}) => {
  const event = await openTournament(server, ['Jana', 'Rudi'], { bestOf: 3 });
  const [jana, rudi] = event.players;
  const projector = await device(PROJECTOR);
  const overlay = await device(PROJECTOR, { player: jana.player });
  const sent = [];
  overlay.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(payload)));
  overlay.on('request', (request) => sent.push(JSON.stringify(request.headers())));
  await projector.clock.install();
  await projector.goto(`/t/${event.tournamentId}/screen`);
  expect((await overlay.goto(`/t/${event.tournamentId}/overlay`)).status()).toBe(200);
  await expect(region(overlay, 'Status')).toHaveText('2 entrants so far');
  const { data } = PNG.sync.read(await overlay.screenshot({ omitBackground: true }));
  expect(data[3], 'the opacity of the first pixel').toBe(0);

  await event.asOrganiser('start');
  const faceOff = region(projector, 'Featured match');
  await expect(faceOff).toContainText(/JanaSeed 1.*RudiSeed 2.*First meeting/);
  await expectGlimpse(
    overlay,
    '[aria-label="Score"]',
    expect.stringMatching(/^0 – \d+ Health/),
    () => Promise.all([submitPending(jana, WEAK), submitPending(rudi, STRONG)]),
  );

  // In the second game Jana's last army is shown, and her new one is still her secret.
  await submitPending(jana, 'Secret axe');
  await expect(faceOff).toContainText('JanaSeed 1ReadyRudiSeed 2Building…');
  await expect(faceOff.getByRole('img', { name: 'C rock' })).toBeVisible();
  await expect(region(overlay, 'Featured match')).toContainText(/JanaRudi.*Games 0:1/);
  for (const page of [projector, overlay]) {
    expect(await page.content()).not.toContain('Secret');
    await expectUsable(page);
  }

  alwaysSubmit(rudi, STRONG);
  await expect(region(overlay, 'Status')).toHaveText(/Rudi.? is the champion/);
  expect(sent.join()).toContain('tournament:watch');
  expect(sent.join()).not.toContain(jana.player.token);
  const podium = projector.getByRole('list', { name: 'Podium' });
  await expect(podium).toBeVisible();
  const highlight = region(projector, 'Highlight');
  const skipTo = (locator) =>
    expect
      .poll(() => projector.clock.fastForward(20_000).then(() => locator.isVisible()), {
        intervals: [100],
      })
      .toBe(true);
  await skipTo(highlight);
  await expect(region(highlight, 'Battlefield')).toBeVisible();
  await skipTo(podium);
});

test('the projector says who goes through to a top cut, and how the crowd picks', async ({
  device,
  server,
}) => {
  const settings = { format: 'swiss', rounds: 1, topCut: 2, breakSeconds: 3600 };
  const event = await openTournament(server, ['Jana', 'Rudi', 'Eva', 'Ivo'], settings);
  const { tournament } = await event.asOrganiser('start');
  for (const { id, sides } of tournament.pairings)
    await event.asOrganiser('correct', { pairingId: id, winnerId: sides[1] });
  const projector = await device(PROJECTOR);
  await projector.goto(`/t/${event.tournamentId}/screen`);
  await expect(region(projector, 'Qualifiers')).toContainText(/The top 2 go through.*Eva.*Ivo/);
  const { id: pairingId, sides } = (await event.view()).pairings.at(-1);
  await event.asOrganiser('predict', { pairingId, winnerId: sides[0] });
  await expect(region(projector, 'Bracket')).toContainText(/Eva 100%.*Scan to predict/);
  await expectUsable(projector);
});
