import { readFileSync } from 'node:fs';
import {
  button,
  expect,
  expectUsable,
  heading,
  LAPTOP,
  link,
  pasteArmy,
  PHONE,
  PROJECTOR,
  qrCodeIn,
  region,
  test,
} from '../support/fixtures.ts';

async function sendArmy(phone, text) {
  await expect(button(phone, 'Ready')).toBeVisible({ timeout: 60_000 });
  await expect(region(phone, 'Players').getByRole('timer')).toBeVisible();
  await pasteArmy(phone, text);
  await button(phone, 'Ready').tap();
}

test('a tournament goes from a QR code to a champion, with the server killed in round 2', async ({
  device,
  server,
}) => {
  test.setTimeout(300_000);
  const host = await server.player('Organiser');
  // Made here rather than in the form, which has no field for a faster pace.
  const settings = {
    name: 'Friday night',
    game: 'armies',
    format: 'swiss',
    tickMs: 120,
    breakSeconds: 8,
  };
  const { tournamentId } = await host.must('tournament:create', settings);
  const view = () => server.read(`tournaments/${tournamentId}`);
  const organiser = await device(LAPTOP, { player: host.player });
  await organiser.goto(`/t/${tournamentId}`);
  // The same browser as the organiser's, as on a laptop with a second screen.
  const projector = await device(PROJECTOR, { player: host.player });
  const sent = [];
  projector.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => sent.push(payload)),
  );
  projector.on('request', (request) => sent.push(JSON.stringify(request.headers())));
  await projector.goto(await link(organiser, 'Open the projector').getAttribute('href'));

  await expect(heading(projector, 'Scan to play')).toBeVisible();
  const joinLink = await qrCodeIn(projector);
  expect(joinLink).toBe(`http://muster.test:${server.port}/t/${tournamentId}`);
  const [jana, tomas] = [await device(PHONE), await device(PHONE)];
  for (const [phone, name] of [
    [jana, 'Jana'],
    [tomas, 'Tomáš'],
  ]) {
    await phone.goto(joinLink);
    await phone.getByLabel('Your name').fill(name);
    await expectUsable(phone);
    await button(phone, 'Enter the tournament').tap();
    await expect(heading(phone, `You are in, ${name}`)).toBeVisible();
  }
  await expectUsable(jana);
  await button(tomas, 'Practise').tap();
  await expect(region(tomas, 'Players')).toContainText('House bot');

  await button(organiser, 'Add bots').click();
  await expect(organiser.getByLabel('How many')).toHaveValue('6');
  await button(organiser, 'Add them').click();
  await expect(region(projector, 'Entrants')).toContainText(/8 entrantsJanaTomášBot Anvil/);
  await expect(organiser.getByText(/With 8 entrants it takes about \d+ min/)).toBeVisible();
  await expectUsable(organiser);
  await expectUsable(projector);
  await button(organiser, 'Start').click();

  // Round 1: the projector stays with the people while the bots fight.
  await expect(region(projector, 'Featured match')).toContainText(/Jana.*Building…/);
  await expect(region(tomas, 'Players')).toContainText(/Tomáš.*Bot /);
  await expect(region(organiser, 'Organiser')).toContainText('Waiting for Jana, Tomáš');
  await expect(region(projector, 'Featured match').getByRole('timer')).toBeVisible();
  await expect(region(projector, 'Pairings').getByRole('listitem')).toHaveCount(4);
  await expectUsable(projector);
  await sendArmy(jana, 'A sword shield\nB wand\nC crossbow');
  await expect(region(projector, 'Featured battle')).toContainText('Round');
  await expect(
    projector.getByRole('list', { name: 'Other matches' }).getByRole('listitem'),
  ).toHaveCount(3);
  await sendArmy(tomas, 'D rock');
  await expect(region(tomas, 'Result')).toContainText(/Defeat.*You are \d\w\w of 8/);

  // Round 2: Jana's army is on disk and Tomáš has not sent his when the server dies.
  await expect.poll(async () => (await view()).session, { timeout: 60_000 }).toBe(2);
  await sendArmy(jana, 'Survivor sword shield\nB wand');
  await expect(button(tomas, 'Ready')).toBeVisible();
  const pairingOf = (tournament, name) => {
    const { playerId } = tournament.standings.find((each) => each.name === name);
    return tournament.pairings.find(
      ({ round, playerIds }) => round === 2 && playerIds.includes(playerId),
    );
  };
  await expect(region(organiser, 'Organiser').getByRole('status')).toHaveText('Waiting for Tomáš');
  const { deadline } = pairingOf(await view(), 'Tomáš').live;
  await server.kill();
  await expect(projector.getByText('Reconnecting…')).toBeVisible();
  await server.startAgain();
  expect(pairingOf(await view(), 'Tomáš').live.deadline).toBeGreaterThan(deadline);
  await expect(region(organiser, 'Organiser')).toContainText('Waiting for Tomáš');
  await button(organiser, 'Pause').click();
  await expect(region(tomas, 'Players')).toContainText('Paused');
  await button(tomas, 'Ready').tap();

  // The pause stops the break's countdown, so that the pages can be checked.
  await expect(region(projector, 'Table')).toContainText('Jana', { timeout: 60_000 });
  await link(tomas, 'Tournament').tap();
  await expect(region(tomas, 'Your status')).toContainText(
    /You lost to .*See why.*You are \d\w\w of 8\. Next: /,
  );
  for (const page of [projector, tomas, organiser]) await expectUsable(page);
  await link(tomas, 'See why').tap();
  await expect(heading(tomas, 'The coach')).toBeVisible();
  await button(organiser, 'Resume').click();

  await sendArmy(jana, 'A sword shield\nB wand');
  await sendArmy(tomas, 'D rock');
  await expect(projector.getByRole('list', { name: 'Podium' })).toBeVisible({ timeout: 60_000 });
  const ended = await view();
  await expect(projector.getByRole('list', { name: 'Podium' }).locator('bdi')).toHaveText(
    ended.standings.slice(0, 3).map(({ name }) => name),
  );
  expect(ended.pairings.filter(({ cause }) => cause === 'play')).toHaveLength(12);
  expect(
    JSON.stringify((await server.match(pairingOf(ended, 'Jana').matchIds[0])).setup),
  ).toContain('Survivor');
  expect(sent.join()).not.toContain(host.player.token);
  await link(tomas, 'Tournament').tap();
  await expect(heading(tomas, /You came \d\w\w of 8/)).toBeVisible();
  for (const page of [projector, tomas, organiser]) await expectUsable(page);

  const downloading = organiser.waitForEvent('download');
  await button(organiser, 'Standings as CSV').click();
  expect(readFileSync(await (await downloading).path(), 'utf8')).toContain(
    `1,"${ended.standings[0].name}"`,
  );
});
