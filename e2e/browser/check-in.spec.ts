import { renderSVG } from 'uqr';
import { button, expect, heading, PHONE, test } from '../support/fixtures.ts';

test("a borrowed phone reads last week's card from a photo, and its owner keeps their seat", async ({
  device,
  server,
}) => {
  const host = await server.player('Organiser');
  const { seasonId } = await host.must('season:create', { name: 'League' });
  await fetch(`${server.url}/api/seasons/${seasonId}/roster`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${host.player.token}` },
    body: 'Name\nAlice\nBob',
  });
  const [alice, bob] = (await server.read(`seasons/${seasonId}/roster`, host.player)).members;
  const night = { name: 'Night 1', game: 'armies', format: 'swiss', seasonId };
  const { tournamentId } = await host.must('tournament:create', night);

  const phone = await device(PHONE);
  const owner = () => phone.evaluate(() => JSON.parse(localStorage.getItem('muster.player')));
  await phone.setContent(renderSVG(`http://192.168.1.7:3000/s/${seasonId}/card#${bob.card}`));
  const photo = { name: 'card.png', mimeType: 'image/png', buffer: await phone.screenshot() };

  await phone.goto(`/s/${seasonId}/card#2222-2222`);
  await expect(phone.getByRole('alert')).toContainText('mistyped, replaced');
  await expect(phone).toHaveURL(`/s/${seasonId}/card`);
  expect(await owner()).toBeNull();

  await phone.getByLabel('The code on your card').fill(alice.card.toUpperCase());
  await button(phone, 'Check in').tap();
  await expect(heading(phone, 'You are in, Alice')).toBeVisible();

  await button(phone, 'Not you?').tap();
  await button(phone, 'Use my card').tap();
  await phone.getByLabel('Photograph the card').setInputFiles(photo);
  await button(phone, 'Play in this tab only').tap();
  await expect(heading(phone, 'You are in, Bob')).toBeVisible();

  // The owner's match must not take over a tab in which someone else scans their card.
  await host.must('tournament:start', { tournamentId });
  const tab = await phone.context().newPage();
  await tab.clock.install();
  await tab.goto(`/s/${seasonId}/card#${bob.card}`);
  await expect(tab.locator('main a[href^="/m/"]')).toBeVisible();
  await tab.clock.runFor(1000);
  await button(tab, 'Play in this tab only').tap();
  await expect(tab).toHaveURL(/\/m\//);

  const { id, name } = await owner();
  expect(name).toBe('Alice');
  const { standings } = await server.read(`tournaments/${tournamentId}`);
  expect(standings).toHaveLength(2);
  expect(standings.find(({ playerId }) => playerId === id).memberId).toBe(alice.memberId);
  expect(standings.find(({ playerId }) => playerId !== id).memberId).toBe(bob.memberId);
});
