import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expect, expectUsable, heading, LAPTOP, PHONE, test } from '../support/fixtures.ts';

const keyOf = (server) => readFileSync(join(server.data, 'operator.key'), 'utf8');

test('an operator mutes, aborts, announces and bans, and the player is told each time', async ({
  device,
  server,
}) => {
  const troll = await server.player('<b>Troll</b>');
  const { matchId } = await troll.must('match:create', { game: 'armies', opponent: 'bot' });
  await troll.must('chat:say', { text: 'Something rude' });
  const [laptop, phone] = [await device(LAPTOP), await device(PHONE, { player: troll.player })];
  const { headers } = await server.get('/operator');
  expect(headers.get('Content-Security-Policy')).toMatch(/^default-src 'none';/);
  expect(headers.get('Content-Security-Policy')).not.toMatch(/unsafe|upgrade|data:|\*/);
  await phone.goto('/');
  await expect(phone.getByRole('log')).toContainText('Something rude');

  await laptop.goto('/operator');
  await laptop.getByLabel("Operator's key").fill('a guess');
  await button(laptop, 'Open').click();
  await expect(laptop.getByRole('alert')).toHaveText("That is not the operator's key.");
  await expectUsable(laptop);
  await laptop.getByLabel("Operator's key").fill(keyOf(server));
  await button(laptop, 'Open').click();
  await button(laptop, 'Moderate <b>Troll</b>').click();
  await expectUsable(laptop);
  await button(laptop, 'Mute for an hour').click();
  await expect(phone.getByRole('log')).not.toContainText('Something rude');
  await phone.getByRole('textbox', { name: 'Message' }).fill('Again');
  await button(phone, 'Send').tap();
  await expect(phone.getByRole('alert')).toContainText('muted you');

  await phone.goto(`/m/${matchId}`);
  await button(laptop, 'Announce').click();
  await expect(phone.getByText(/restarts for an update.*Restart in \d:\d\d/)).toBeVisible();
  for (const page of [laptop, phone]) await expectUsable(page);
  await laptop.setViewportSize(PHONE.viewport);
  await expectUsable(laptop);
  await button(laptop, 'Abort').click();
  await button(laptop, 'Yes, abort it').click();
  await expect(heading(phone, 'Match called off')).toBeVisible();

  await button(laptop, /Moderate/).click();
  await button(laptop, 'Ban').click();
  await expect(phone.getByText('has banned your player')).toBeVisible();
  await phone.goto('/');
  await expect(phone.getByText('has banned your player')).toBeVisible();
  await button(phone, /Play the house bot/).tap();
  await expect(phone.getByRole('alert')).toContainText('banned');
  await button(laptop, /Moderate/).click();
  await button(laptop, 'Lift the ban').click();
  await expect(phone.getByText('Playing as <b>Troll</b>')).toBeVisible();
  await expect(phone.getByText('banned')).toBeHidden();
  await server.kill('SIGTERM');
  await server.startAgain();
  await expect(phone.getByText('restarts for an update')).toBeHidden();
});

test('an operator bans the right one of two Bobs, and open pages hide that name', async ({
  device,
  server,
}) => {
  const { ana, bob, matchId } = await server.pair({}, ['A sword', 'B rock']);
  const otherBob = await server.player('Bob');
  await otherBob.must('chat:say', { text: 'Good evening' });
  await bob.must('chat:say', { text: 'Something rude' });
  await ana.phase(matchId, 'finished');
  const [laptop, result, history] = [
    await device(LAPTOP),
    await device(PHONE),
    await device(PHONE),
  ];
  await result.goto(`/m/${matchId}`);
  await history.goto(`/p/${ana.player.id}`);
  await expect(result).toHaveTitle(/Ana vs Bob/);
  await expect(history.getByText('vs Bob')).toBeVisible();

  await laptop.goto('/operator');
  await laptop.getByLabel("Operator's key").fill(keyOf(server));
  await button(laptop, 'Open').click();
  await expect(laptop.getByText('Good evening')).toBeVisible();
  await expectUsable(laptop);
  await laptop.setViewportSize(PHONE.viewport);
  await button(laptop, 'Moderate the author of: Something rude').click();
  await expect(laptop.getByRole('dialog')).toContainText(bob.player.id);
  await expect(laptop.getByRole('dialog').getByText('Something rude')).toBeInViewport({ ratio: 1 });
  await expectUsable(laptop);
  await button(laptop, 'Ban').click();
  await expect(result).toHaveTitle(/Ana vs Banned player/);
  await expect(history.getByText('vs Banned player')).toBeVisible();
  await otherBob.must('chat:say', { text: 'Still here' });
});
