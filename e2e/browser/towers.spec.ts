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
import { slowNetwork } from '../support/slow-network.ts';
import { spotOf } from './towers-support.ts';

const settings = (rules = {}) => ({
  game: 'towers',
  tickMs: undefined,
  rules: { preset: 'standard', seconds: 300, startMana: 10, ...rules },
});
const CHEAP_DECK = '3 5 2 6 1 4 7 8';

const group = (page, name) => page.getByRole('group', { name });
const hands = (page) => group(page, /hand$/);
const card = (page, name) => button(group(page, 'Your hand'), new RegExp(`^${name}`));
const tile = (page, race, name) => button(group(page, race), new RegExp(`^${name}`));
const expectErrorHint = (page, text, cause) =>
  expectGlimpse(page, '[data-part="towers-guidance"] p', text, cause);

/** The cell in which a seat's card first appears in a snapshot. */
async function firstCellOf(client, seat, code) {
  const [, , , row, column] = await client.until(() =>
    client.snapshots
      .flatMap(({ view }) => view.units)
      .find((unit) => unit[1] === seat && unit[2] === code),
  );
  return [row, column];
}

test('a laptop and a phone on a slow connection build decks, fight and see the replay, and a spectator sees no hand', async ({
  device,
  server,
}) => {
  const { ana, bob, matchId } = await server.pair(settings({ bans: ['C'] }));
  const line = await slowNetwork(server.port, 150);
  const laptop = await device(LAPTOP, { player: ana.player });
  const phone = await device(PHONE, { player: bob.player, port: line.port });
  await Promise.all([laptop, phone].map((page) => page.goto(`/m/${matchId}`)));

  await button(laptop, 'As text').click();
  await laptop.getByLabel('Deck text').fill('3 5 2 6 1 4 7 c');
  await expect(laptop.getByRole('alert')).toHaveText('Card C (Rifleman) is banned.');
  await laptop.getByLabel('Deck text').fill(CHEAP_DECK);
  await button(laptop, 'Use this deck').click();
  await button(laptop, 'Ready').click();

  await button(phone, 'Rush').tap();
  await expect(tile(phone, 'Humans', 'Rifleman')).toContainText('Banned');
  await tile(phone, 'Elves', 'Giant').tap();
  await expect(tile(phone, 'Elves', 'Giant')).toContainText('Your deck is full.');
  await button(group(phone, 'Opening hand'), /^Knight/).tap();
  await button(group(phone, 'Reserve'), /^Wisp/).tap();
  await expectUsable(phone);
  await button(phone, 'Ready').tap();
  await ana.tick(matchId, 1);

  // By touch. The card is spent before the server replies, and a tap in the river snaps to the bank.
  for (const part of [
    hands(phone),
    phone.getByLabel('Time left'),
    phone.getByRole('application'),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const river = await spotOf(phone, 1, 10, 26);
  await card(phone, 'Thief').tap();
  const release = line.hold();
  await phone.touchscreen.tap(...river);
  await expect(card(phone, 'Thief')).toBeDisabled();
  await expect(phone.getByRole('meter', { name: 'Mana' })).toHaveText('Mana 8');
  release();
  expect(await firstCellOf(ana, 1, '3')).toEqual([10, 28]);
  await expect(card(phone, 'Thief')).toBeHidden();

  await card(phone, 'Wisp').tap();
  const farSide = await spotOf(phone, 1, 10, 15);
  await expectErrorHint(phone, 'You can deploy only on your own half.', () =>
    phone.touchscreen.tap(...farSide),
  );
  await expectUsable(phone);

  // By keys alone, and by drag.
  await laptop.mouse.move(0, 0);
  await laptop.keyboard.press('3');
  await expect(card(laptop, 'Priest')).toHaveAttribute('aria-pressed', 'true');
  await laptop.keyboard.press('Escape');
  await expect(card(laptop, 'Priest')).toHaveAttribute('aria-pressed', 'false');
  for (const key of ['2', 'ArrowDown', 'Shift+ArrowLeft', 'Enter'])
    await laptop.keyboard.press(key);
  expect(await firstCellOf(ana, 0, '5')).toEqual([11, 13]);
  await card(laptop, 'Thief').hover();
  await laptop.mouse.down();
  await laptop.mouse.move(...(await spotOf(laptop, 0, 19, 14)), { steps: 3 });
  await laptop.mouse.up();
  expect(await firstCellOf(ana, 0, '3')).toEqual([19, 14]);

  const spectator = await device(PHONE);
  await spectator.goto(`/m/${matchId}`);
  await expect(spectator.getByRole('img', { name: /^Field with/ })).toBeVisible();
  await expect(hands(spectator)).toHaveCount(0);
  await expect(hands(laptop)).toHaveCount(1);

  await button(laptop, 'Resign').click();
  await button(laptop, 'Yes, resign').click();
  await expect(heading(phone, 'Victory')).toBeVisible();
  await expect(heading(laptop, 'Defeat')).toBeVisible();
  await button(spectator, 'Replay').tap();
  // Seeks to the end first, since a replay this short may be over before it can be paused.
  await spectator.getByRole('slider', { name: 'Time' }).press('End');
  await spectator.getByRole('slider', { name: 'Time' }).fill('0');
  await expect(hands(spectator)).toHaveText([
    /Thief.*Wisp.*Priest.*Archer/,
    /Thief.*Wisp.*Dark knight.*Archer/,
  ]);
  await expectUsable(spectator);
  line.close();
});

test('a card that is played into a dead connection comes back, and can be played again', async ({
  device,
  server,
}) => {
  const { ana, matchId } = await server.pair(settings(), [CHEAP_DECK, CHEAP_DECK]);
  const page = await device(
    { ...PHONE, viewport: { width: 640, height: 360 }, reducedMotion: 'reduce' },
    { player: ana.player, hasBadWifi: true },
  );
  await page.goto(`/m/${matchId}`);
  await expect(hands(page)).toBeInViewport({ ratio: 1 });
  const spot = await spotOf(page, 0, 10, 15);

  await card(page, 'Thief').tap();
  page.wifi.goSilent();
  await page.touchscreen.tap(...spot);
  await expect(card(page, 'Thief')).toBeDisabled();
  page.wifi.drop();
  await expect(card(page, 'Thief')).toBeEnabled();
  await expect(page.getByRole('meter', { name: 'Mana' })).toHaveText('Mana 10');

  page.wifi.restore();
  await expect(page.getByText('Live', { exact: true })).toBeVisible();
  await card(page, 'Thief').tap();
  await page.touchscreen.tap(...spot);
  expect(await firstCellOf(ana, 0, '3')).toEqual([10, 15]);
});

test('a move that only the server can refuse is rolled back, with the reason', async ({
  device,
  server,
}) => {
  const { ana, matchId } = await server.pair(settings(), [CHEAP_DECK, CHEAP_DECK]);
  const line = await slowNetwork(server.port, 0);
  const page = await device(PHONE, { player: ana.player, port: line.port });
  await page.goto(`/m/${matchId}`);
  await ana.tick(matchId, 1);
  const spot = await spotOf(page, 0, 10, 15);

  // Her other device plays the same card first.
  await card(page, 'Thief').tap();
  const release = line.hold();
  await page.touchscreen.tap(...spot);
  await ana.must('match:input', { matchId, seq: 0, input: { card: '3', row: 2, column: 2 } });
  await expectErrorHint(page, 'That card is not in your hand.', release);
  await expect(hands(page).getByRole('button', { disabled: false })).toHaveCount(4);
  line.close();
});
