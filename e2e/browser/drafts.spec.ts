import {
  openTournament,
  pendingMatch,
  submitPending,
  WEAK,
} from '../../server/features/tournaments/testing/live-tournament.ts';
import { army, NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import {
  button,
  expect,
  expectUsable,
  heading,
  link,
  pasteArmy,
  PHONE,
  test,
} from '../support/fixtures.ts';
import { rename, unitName } from './builder-support.ts';

const serverHasDraft = (client, name) =>
  client.until(() => client.last('seat')?.standby?.units[0].name === name);

test('the army of a practice fights round 1 while the phone is locked', async ({
  device,
  server,
}) => {
  const live = await openTournament(server, ['Ana', 'Bob'], { prepareSeconds: 2 });
  const [ana, bob] = live.players;
  await bob.must('draft:save', { tournamentId: live.tournamentId, loadout: WEAK });
  const phone = await device(PHONE, { player: ana.player });
  await phone.goto(`/t/${live.tournamentId}`);
  await button(phone, 'Practise').tap();
  await pasteArmy(phone, 'Mine sword');
  await serverHasDraft(ana, 'Mine');
  await phone.close();

  await live.asOrganiser('start');
  const [{ matchIds, winnerId }] = (await live.finished()).pairings;
  expect(winnerId).toBe(ana.player.id);
  expect((await server.match(matchIds[0])).setup.armies).toContainEqual(army('Mine sword'));
});

test('the screen says which army the server will use, and submits nothing by itself', async ({
  device,
  server,
}) => {
  const { ana, matchId } = await server.pair({ private: true, prepareSeconds: 600 });
  const phone = await device(PHONE, { player: ana.player, hasBadWifi: true });
  await phone.clock.install();
  await phone.goto(`/m/${matchId}`);
  await pasteArmy(phone, 'First sword');
  await serverHasDraft(ana, 'First');
  await expect(phone.getByText('If time runs out, this army is sent for you.')).toBeVisible();
  await rename(phone, 0, '');
  await expect(phone.getByText('your last legal army fights')).toBeVisible();
  await expectUsable(phone);

  phone.wifi.drop();
  await expect(phone.getByText('Reconnecting…')).toBeVisible();
  await rename(phone, 0, 'Second');
  await expect(phone.getByText('your earlier army fights')).toBeVisible();
  await phone.clock.fastForward(601_000);
  await expect(phone.getByRole('timer').first()).toHaveText('?:??');
  phone.wifi.restore();
  await serverHasDraft(ana, 'Second');
  await expect(phone.getByText('If time runs out, this army is sent for you.')).toBeVisible();
  expect(ana.last('seat').loadout).toBeNull();
});

test("a seat on a borrowed phone has a draft apart from the lender's", async ({
  device,
  server,
}) => {
  const live = await openTournament(server, ['Ana', 'Bob']);
  const [ana, bob] = live.players;
  await live.asOrganiser('start');
  const { id: matchId } = await pendingMatch(ana);
  const own = await device(PHONE, { player: ana.player });
  await own.goto(`/m/${matchId}`);
  await pasteArmy(own, 'Lender sword');

  const { code } = await live.asOrganiser('seatCode', { playerId: bob.player.id });
  const lent = await own.context().newPage();
  await lent.goto(`/t/${live.tournamentId}/claim?name=Bob#${code}`);
  await button(lent, 'Take the seat here').tap();
  await pasteArmy(lent, 'Guest wand');
  await button(lent, 'Ready').tap();
  await expect(unitName(own, 0)).toHaveText('Lender');
  await button(own, 'Ready').tap();
  const { armies } = (await ana.phase(matchId, 'finished')).setup;
  expect(armies).toEqual(expect.arrayContaining([army('Lender sword'), army('Guest wand')]));
});

test('custom rules never open with an army for other items, and a draft of an earlier release still opens', async ({
  device,
  server,
}) => {
  const ana = await server.player('Ana');
  const phone = await device(PHONE, { player: ana.player });
  const open = async (rules) => {
    const { matchId } = await ana.must('match:create', { game: 'armies', rules });
    await phone.goto(`/m/${matchId}`);
  };
  await phone.addInitScript(
    (draft) => localStorage.setItem('muster.draft.armies.custom', draft),
    JSON.stringify(army('Kept sword')),
  );
  await open({ maxCopies: 2 });
  await expect(unitName(phone, 0)).toHaveText('Kept');
  await open({ items: [{ name: 'spoon', att: 9, def: 0, slots: 1, range: 4, radius: 0 }] });
  await expect(unitName(phone, 0)).not.toHaveText('Kept');
  await expect(button(phone, 'Ready')).toHaveAttribute('aria-disabled', 'false');
});

test("the coach's army can be used in the rematch", async ({ device, server }) => {
  const { ana, bob, matchId } = await server.pair({}, [OLDO, NIKO]);
  await ana.phase(matchId, 'finished');
  const phone = await device(PHONE, { player: ana.player });
  await phone.goto(`/m/${matchId}`);
  await button(phone, 'Use this army').tap();
  await expect(phone.getByText('starts with this army')).toBeVisible();
  await expectUsable(phone);
  await button(phone, 'Rematch').tap();
  await button(phone, 'Ready').tap();
  await bob.must('match:rematch', { matchId });
  await submitPending(bob, NIKO);
  await expect(heading(phone, 'Victory')).toBeVisible();
  await expect(link(phone, 'Lobby')).toBeVisible();
});

test('an unchanged default army in a practice is not saved as a draft', async ({
  device,
  server,
}) => {
  const ana = await server.player('Ana');
  const phone = await device(PHONE, { player: ana.player });
  await phone.goto('/');
  await button(phone, /Play the house bot/).tap();
  await button(phone, 'Ready').tap();
  await expect(button(phone, 'Resign')).toBeVisible();
  const { matchId } = await ana.must('match:create', { game: 'armies' });
  expect((await ana.must('match:watch', { matchId })).own.standby).toBeNull();
  expect(await phone.evaluate(() => localStorage['muster.draft.armies.classic'])).toBeUndefined();
});

/** Returns a function that tells whether the server has answered this page's `draft:save`. */
function watchDraftSave(page) {
  let isAcknowledged = false;
  page.on('websocket', (socket) => {
    let ackId;
    socket.on(
      'framesent',
      ({ payload }) => (ackId ??= /^42(\d+)\["draft:save"/.exec(payload)?.[1]),
    );
    socket.on(
      'framereceived',
      ({ payload }) => (isAcknowledged ||= payload.startsWith(`43${ackId}[`)),
    );
  });
  return () => isAcknowledged;
}

async function buildInWorkshop(page, text) {
  await page.goto('/workshop');
  await page.getByRole('radio', { name: 'budget' }).check({ force: true });
  await pasteArmy(page, text);
}

test("the workshop's army fights for a phone that is locked in the queue", async ({
  device,
  server,
}) => {
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  const phone = await device(PHONE, { player: ana.player });
  const isAcknowledged = watchDraftSave(phone);
  await buildInWorkshop(phone, 'Mine sword');
  await phone.goto('/');
  await button(phone, /Quick match/).tap();
  await expect.poll(isAcknowledged).toBe(true);
  await phone.close();

  await bob.must('queue:join', { game: 'armies' });
  const { id: matchId } = await pendingMatch(ana);
  expect((await ana.must('match:watch', { matchId })).own.standby).toEqual(army('Mine sword'));
});

for (const how of ['a recovery code', 'a seat link']) {
  test(`an entrant who comes with ${how} keeps their army, whatever was left in the browser`, async ({
    device,
    server,
  }) => {
    const live = await openTournament(server, ['Ana', 'Bob']);
    const { tournamentId } = live;
    const [ana] = live.players;
    await ana.must('draft:save', { tournamentId, loadout: 'Mine sword' });
    const phone = await device(PHONE);
    await buildInWorkshop(phone, 'Stranger rock');

    if (how === 'a seat link') {
      const { code } = await live.asOrganiser('seatCode', { playerId: ana.player.id });
      await phone.goto(`/t/${tournamentId}/claim?name=Ana#${code}`);
      await button(phone, 'Take the seat here').tap();
    } else {
      const { body } = await server.call('POST', 'me/recovery-code', ana.player, {});
      await phone.goto(`/recover#${body.code}`);
      await button(phone, 'Continue on this device').tap();
      await expect(heading(phone, 'Ana')).toBeVisible();
      await phone.goto(`/t/${tournamentId}`);
    }
    await button(phone, 'Practise').tap();
    await expect(unitName(phone, 0)).toHaveText('Mine');
    await live.asOrganiser('start');
    await expect(button(phone, 'Forfeit')).toBeVisible();
    await expect(unitName(phone, 0)).toHaveText('Mine');

    await phone.goto('/workshop');
    await button(phone, 'Bring it back').tap();
    await expect(unitName(phone, 0)).toHaveText('Stranger');
  });
}
