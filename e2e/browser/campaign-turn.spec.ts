import { ITEMS } from '../../shared/games/armies/items.ts';
import {
  button,
  expect,
  expectUsable,
  heading,
  LAPTOP,
  PHONE,
  PROJECTOR,
  test,
} from '../support/fixtures.ts';
import { stall, unit } from './builder-support.ts';
import {
  expectArmy,
  expectNoScrolling,
  expectSeat,
  firstTurn,
  give,
  gold,
  linesOf,
  open,
  OPENINGS,
  part,
  slot,
} from './campaign-support.ts';

/** Drags with a real touch, which the browser may take for scrolling. Returns a function that drops. */
async function touchDrag(page, source, target) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const points = [];
  for (const control of [target, source]) {
    await control.hover({ trial: true });
    const { x, y, width, height } = await control.boundingBox();
    points.push({ x: x + width / 2, y: y + height / 2 });
  }
  const [to, from] = points;
  await send('touchStart', from);
  await send('touchMove', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await send('touchMove', to);
  return () => send('touchEnd');
}

test('a phone shows the whole turn, and two taps make each move', async ({ device, server }) => {
  const { ana, bob, matchId, turn, decide } = await firstTurn(server);
  const page = await open(device, PHONE, matchId, ana);
  await expectNoScrolling(page);
  await expect(part(page, 'verdict')).toHaveText(
    /^You lose to their last army, \d of theirs left$/,
  );
  await expect(part(page, 'turn-status')).toContainText('Spend 6 or lose it');
  await expect(stall(page, 'wand')).toContainText('Too costly');

  await button(page, /^Moss spear rock/).tap();
  await expect(part(page, 'details')).toContainText('spear 6 att · 1 def range 1 · radius 1');
  await stall(page, 'shield').tap();
  await expect(part(page, 'verdict')).toContainText('The shield on Rook beats it');
  await expect(unit(page, 0)).toContainText(/Win, \d left/);
  await expectUsable(page);
  await unit(page, 0).tap();
  await expectArmy(page, 'Rook sword shield New', 'Kit rock');
  await expect(part(page, 'verdict')).toContainText('You beat their last army');
  await expect(gold(page)).toHaveText('9');
  await expect(stall(page, 'shield')).toContainText('Bought');

  await give(page, 'axe', 1);
  await button(part(page, 'wagon'), 'rock').tap();
  await button(page, /^Add a unit/).tap();
  await slot(page, 0, 1).tap();
  await button(page, 'Put it back, and keep 4 gold').tap();
  await expectArmy(page, 'Rook sword', 'Kit axe New', 'Ash rock');
  await button(page, 'Start over').tap();
  await expectArmy(page, 'Rook sword', 'Kit rock');
  await button(page, 'Undo').tap();

  await button(page, 'Ready').tap();
  await expect(part(page, 'turn-status')).toContainText('Waiting for Bob');
  await unit(page, 2).tap();
  await expectUsable(page);
  await unit(page, 1).tap();
  await expectSeat(ana, 'decision', 'Rook sword', 'Ash rock', 'Kit axe');
  await expect(unit(page, 2)).toContainText('Out of range');

  await decide(bob, 2, 'Pike sword');
  expect(linesOf((await turn(3)).offer.armies[0])).toEqual(['Rook sword', 'Ash rock', 'Kit axe']);
  await expect(button(page, /Wagon: spear rock/)).toBeVisible();
  for (const [width, height] of [
    [360, 617],
    [390, 844],
    [640, 360],
    [768, 1024],
    [1366, 768],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await expectNoScrolling(page);
  }
});

test('a phone says who you are, which battle is next, and when the limit is near', async ({
  device,
  server,
}) => {
  const army = 'Rook sword';
  const settings = { game: 'campaign', rules: { wins: 2, turnSeconds: 600 } };
  const { ana, bob, matchId } = await server.pair(settings, [army, army]);
  const page = await open(device, PHONE, matchId, bob);
  await expect(part(page, 'player')).toHaveText([/^Ana Choosing/, /^Bob You/]);
  for (const [index, title] of ['Battle 2', 'Battle 3 of 5', 'Battle 4 of 5'].entries()) {
    await expect(heading(page, title)).toBeInViewport({ ratio: 1 });
    for (const player of [ana, bob])
      await player.must('match:decide', { matchId, turn: index + 2, decision: army });
  }
  await expect(part(page, 'turn-status')).toContainText('This is the last battle');
  await expect(button(page, /14 gold to spend Wagon empty/)).toBeVisible();
  await expectNoScrolling(page);
});

test('a finger drags items and units, and the hint follows it', async ({ device, server }) => {
  const { bob, matchId } = await firstTurn(server);
  const page = await open(device, PHONE, matchId, bob);
  const move = async (source, target) => (await touchDrag(page, source, target))();

  const drop = await touchDrag(page, stall(page, 'shield'), unit(page, 2));
  await expect(part(page, 'verdict')).toContainText('The shield on Ash');
  await drop();
  await move(slot(page, 2, 0), unit(page, 0));
  await expectArmy(page, 'Pike sword shield New', 'Moss spear rock');
  await move(slot(page, 0, 0), slot(page, 1, 0));
  await move(slot(page, 1, 1), part(page, 'wagon'));
  await expectArmy(page, 'Pike spear shield New', 'Moss sword');
  await move(slot(page, 0, 1), stall(page, 'shield'));
  await expect(gold(page)).toHaveText('11');
  await move(button(part(page, 'wagon'), 'rock'), unit(page, 0));
  await move(unit(page, 1), unit(page, 0));
  await expectSeat(bob, 'standby', 'Moss sword', 'Pike spear rock');
});

test('a keyboard makes the same moves, and a reload or another device continues the draft', async ({
  device,
  server,
}) => {
  const { ana, matchId } = await firstTurn(server);
  const page = await open(device, LAPTOP, matchId, ana);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await stall(page, 'spear').press('Enter');
  await press('Escape');
  await expect(stall(page, 'spear')).toBeFocused();
  await press('Enter', 'Tab', 'Enter');
  await expectArmy(page, 'Rook sword', 'Kit rock spear New');
  // The unit, its first item, and then the unit before it.
  await press('Enter', 'Enter', 'Shift+Tab', 'Enter');
  await expectSeat(ana, 'standby', 'Rook sword rock', 'Kit spear');

  await page.reload();
  await expectArmy(page, 'Rook sword rock', 'Kit spear New');
  for (let left = 2; left > 0; left--) {
    await unit(page, 0).press('Enter');
    await button(page, 'Remove unit').press('Enter');
  }
  await expect(button(page, 'Ready')).toBeDisabled();
  await expect(part(page, 'turn-status')).toContainText('An army needs a unit');
  await expectSeat(ana, 'standby', 'Rook sword', 'Kit rock');

  await ana.must('draft:save', { matchId, turn: 2, loadout: 'Rook axe' });
  await expectArmy(page, 'Rook axe New');
  await expectUsable(page);
});

test('a spectator sees what is public, and tries an answer that is never sent', async ({
  device,
  server,
}) => {
  const { ana, bob, matchId, decide } = await firstTurn(server);
  const page = await open(device, PHONE, matchId);
  const sent = [];
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  session.on('Network.webSocketFrameSent', ({ response }) => sent.push(response.payloadData));

  await decide(ana, 2, 'Secret axe');
  await expect(part(page, 'readiness')).toHaveText(['Ready', 'Choosing']);
  await expect(part(page, 'gold')).toHaveText(['13', '11']);
  await expect(page.getByRole('list', { name: 'Items' }).getByRole('listitem')).toHaveCount(6);
  await expect(part(page, 'turn')).not.toContainText('Secret');
  await expectNoScrolling(page);
  await expectUsable(page);

  await button(page, 'Try it as Bob').tap();
  await give(page, 'shield', 0);
  await expectArmy(page, 'Pike sword shield New', 'Moss spear rock');
  await expect(part(page, 'turn-status')).toContainText('Only you see it');
  await button(page, 'Back to watching').tap();
  await expect(part(page, 'gold')).toHaveText(['13', '11']);
  await page.setViewportSize(PROJECTOR.viewport);
  await expectNoScrolling(page);
  expect(sent.join()).not.toContain('shield');
  expect(linesOf(bob.last('seat').standby)).toEqual(OPENINGS[1].split('\n'));
});

test('a projector shows the whole turn above the other matches, with whole names', async ({
  device,
  server,
}) => {
  const players = [];
  for (const number of [1, 2, 3, 4])
    players.push(await server.player(`Bartholomew Feathers ${number}`));
  const settings = { name: 'Cup', game: 'campaign', format: 'swiss', tickMs: 10 };
  const { tournamentId } = await players[0].must('tournament:create', settings);
  for (const player of players) await player.must('tournament:join', { tournamentId });
  await players[0].must('tournament:start', { tournamentId });
  for (const player of players) {
    const { id } = await player.until(() => player.last('match'));
    await player.must('match:submit', { matchId: id, loadout: OPENINGS[1] });
  }
  const page = await device(PROJECTOR);
  await page.goto(`/t/${tournamentId}/screen`);
  await expect(part(page, 'turn')).toBeVisible();
  await expectNoScrolling(page);
  const names = part(page, 'turn').locator('bdi:visible', { hasText: 'Bartholomew' });
  expect(
    await names.evaluateAll((all) => all.map((name) => name.scrollWidth - name.clientWidth)),
  ).toEqual([0, 0, 0, 0]);
});

test('the opening offers three armies or your own, and practice has no clock', async ({
  device,
  server,
}) => {
  const ana = await server.player('Ana');
  const { matchId } = await ana.must('match:create', {
    game: 'campaign',
    opponent: 'bot',
    tickMs: 10,
  });
  const page = await device(PHONE, { player: ana.player });
  await page.goto(`/m/${matchId}`);
  const offered = page.getByRole('group', { name: 'Ready-made armies' }).locator('[aria-pressed]');
  await expect(offered).toHaveCount(3);
  const prices = (await part(page, 'stalls').getByRole('listitem').allTextContents()).map((text) =>
    Number(/price (\d+)/.exec(text)[1]),
  );
  expect(prices).toEqual(ITEMS.map(({ price }) => price).toSorted((a, b) => a - b));
  await expect(offered.first()).toHaveAttribute('aria-pressed', 'true');
  await expectUsable(page);

  await button(page, 'Your own').tap();
  await give(page, 'sword', 0);
  await expect(gold(page)).toHaveText('7');
  await expect(stall(page, 'sword')).toContainText('Bought');
  await expect(stall(page, 'wand')).toContainText('Too costly');
  await button(page, 'Ready').tap();
  await expect(part(page, 'turn')).toBeVisible();
  await expect(gold(page)).toHaveText('14');
  await expect(page.getByRole('timer')).toBeHidden();
});
