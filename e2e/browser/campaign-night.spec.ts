import { STRONG_OPENING, WEAK_OPENING } from '../../server/features/matches/testing/campaigns.ts';
import {
  button,
  expect,
  expectGlimpse,
  expectUsable,
  heading,
  link,
  pasteArmy,
  PHONE,
  PROJECTOR,
  qrCodeIn,
  region,
  test,
} from '../support/fixtures.ts';
import { part } from './campaign-support.ts';

const asText = ({ units }) => units.map(({ name, items }) => [name, ...items].join(' ')).join('\n');

/** Plays every opening and turn with one weak army. It waits for no reply, since the server is killed. */
function playWeakly({ socket, matches }) {
  const play = ({ id: matchId, phase, turn }) => {
    if (phase === 'preparing') socket.emit('match:submit', { matchId, loadout: WEAK_OPENING });
    if (turn) socket.emit('match:decide', { matchId, turn: turn.number, decision: WEAK_OPENING });
  };
  matches.forEach(play);
  socket.on('match', play);
}

async function sendOpening(phone, text) {
  await pasteArmy(phone, text);
  await button(phone, 'Ready').tap();
}

async function keepArmy(phone) {
  await expect(part(phone, 'turn')).toBeVisible({ timeout: 60_000 });
  await button(phone, 'Ready').tap();
}

async function pick(phone, name) {
  await button(phone, new RegExp(`^Pick .${name}.$`)).tap();
}

test('a Campaign night is a show, with a predictor, and the server killed half way', async ({
  device,
  server,
}) => {
  test.setTimeout(300_000);
  const host = await server.player('Organiser');
  // Made here rather than in the form, which has no field for a faster pace.
  const { tournamentId } = await host.must('tournament:create', {
    ...{ name: 'Campaign night', game: 'campaign', format: 'single', together: true },
    ...{ rules: { wins: 2, turnSeconds: 600 }, prepareSeconds: 600, tickMs: 50, breakSeconds: 1 },
  });
  const projector = await device(PROJECTOR);
  await projector.goto(`/t/${tournamentId}/screen`);
  await expect(heading(projector, 'Scan to play')).toBeVisible();
  const joinLink = await qrCodeIn(projector);
  // Seeds follow the order of entry, so the semi-finals are Jana against Dan and Tomáš against Cyril.
  const [jana, tomas] = [await device(PHONE), await device(PHONE)];
  for (const [phone, name] of [
    [jana, 'Jana'],
    [tomas, 'Tomáš'],
  ]) {
    await phone.goto(joinLink);
    await phone.getByLabel('Your name').fill(name);
    await button(phone, 'Enter the tournament').tap();
    await expect(heading(phone, `You are in, ${name}`)).toBeVisible();
  }
  const others = [await server.player('Cyril'), await server.player('Dan')];
  for (const other of others) {
    await other.must('tournament:join', { tournamentId });
    playWeakly(other);
  }
  const organiser = await device(PHONE, { player: host.player });
  await organiser.goto(joinLink);
  await button(organiser, 'Start').tap();

  // The semi-finals are built. The organiser holds the start and features the second.
  const faceOff = region(projector, 'Featured match');
  await expect(faceOff).toContainText(/Jana.*Seed 1.*Dan.*Seed 4.*First meeting/);
  await button(organiser, 'Hold the start').tap();
  await button(organiser, 'Feature a match').tap();
  await organiser
    .getByRole('list', { name: 'Matches in play' })
    .getByRole('button', { name: /Tomáš/ })
    .tap();
  await expect(faceOff).toContainText(/Tomáš.*Cyril.*The start is held/);

  const fan = await device(PHONE);
  await fan.goto(joinLink);
  await pick(fan, 'Tomáš');
  await fan.getByRole('dialog').getByLabel('Your name').fill('Oracle');
  await button(fan, 'Save my pick').tap();
  await expect(faceOff.getByRole('group', { name: "The crowd's picks" })).toContainText(
    'Tomáš 100%',
  );
  await pick(fan, 'Dan');
  await expect(fan.getByText('Saved. You can still change it.')).toHaveCount(2);
  await sendOpening(jana, 'Rook sword');
  await sendOpening(tomas, asText(STRONG_OPENING));
  await expect(region(projector, 'Pairings')).toContainText('Everyone is ready.');
  for (const page of [projector, fan, organiser, jana]) await expectUsable(page);

  // The countdown is on every screen, and the other semi-final waits its turn.
  const countdown = '[role="timer"][aria-label="Countdown"]';
  const count = expect.stringMatching(/^([1-3]|Fight!)$/);
  await expectGlimpse(projector, countdown, count, () =>
    expectGlimpse(tomas, countdown, count, () =>
      expectGlimpse(fan, countdown, count, () => button(organiser, 'Release the start').tap()),
    ),
  );
  await expect(part(tomas, 'turn')).toBeVisible({ timeout: 60_000 });
  await expect(region(projector, 'Featured battle')).toContainText('Tomáš');
  await expect(jana.getByText(/This battle comes after .Tomáš. against .Cyril./)).toBeVisible();

  await server.kill();
  await expect(projector.getByText('Reconnecting…')).toBeVisible();
  await server.startAgain();
  for (const { player } of others) playWeakly(await server.connect(player));
  const overlay = await device(PROJECTOR);
  await overlay.goto(`/t/${tournamentId}/overlay`);
  await expect(region(overlay, 'Featured match')).toContainText(/Tomáš.*Cyril.*1 – 0/);
  await expect(region(overlay, 'Featured match').getByRole('timer')).toBeVisible();
  for (const root of ['html', 'body'])
    await expect(overlay.locator(root)).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await expect(tomas.getByText('Reconnecting…')).toBeHidden();
  await keepArmy(tomas);
  await keepArmy(jana);

  // The final opens with what both did tonight, and the lower seed wins it.
  await expect(faceOff).toContainText(/Jana.*Tomáš/, { timeout: 60_000 });
  await expect(faceOff.getByRole('img', { name: 'Tonight: won' })).toHaveCount(2);
  await expect(faceOff.getByRole('figure')).toHaveCount(2);
  await expect(fan.getByRole('status', { name: 'Your score' })).toHaveText('1 of 2 right');
  await pick(fan, 'Tomáš');
  await expect(faceOff.getByRole('group', { name: "The crowd's picks" })).toContainText(
    'Tomáš 100%',
  );
  await expectUsable(projector);
  await sendOpening(jana, 'Rook sword');
  await sendOpening(tomas, asText(STRONG_OPENING));
  await Promise.all([keepArmy(jana), keepArmy(tomas)]);

  await expect(projector.getByRole('list', { name: 'Podium' })).toContainText(/Tomáš.*Jana/, {
    timeout: 60_000,
  });
  await expect(projector.getByRole('group', { name: 'Best predictor' })).toContainText(
    /Oracle.*2 of 3 right/,
  );
  await expect(region(overlay, 'Status')).toContainText(/Tomáš. is the champion/);
  await expectUsable(fan);
  await region(fan, 'Highlights')
    .getByRole('link', { name: /Watch the replay/ })
    .first()
    .tap();
  await expect(link(fan, 'Tournament')).toBeVisible();
  await expect(region(projector, 'Highlight')).toContainText(/Biggest upset.*Tomáš. beat .Jana/, {
    timeout: 60_000,
  });
  await expectUsable(projector);
});
