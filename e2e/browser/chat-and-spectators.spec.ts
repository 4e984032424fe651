import { AURAS } from '../../shared/games/armies/testing/armies.ts';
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

test('a visitor chats in the lobby, and mutes someone across a reload', async ({
  device,
  server,
}) => {
  const troll = await server.player('<i>Troll</i>');
  await troll.must('chat:say', { text: '<img src=x onerror=alert(1)>' });
  const phone = await device(PHONE);
  await phone.goto('/');
  const [log, form] = [
    phone.getByRole('log'),
    phone.getByRole('form', { name: 'Write a message' }),
  ];
  await expect(log).toContainText('<i>Troll</i> <img src=x onerror=alert(1)>');
  await form.getByLabel('Message').fill('Anyone for a game?');
  await form.getByLabel('Your name').fill('Jana');
  await button(phone, 'Send').tap();
  await expect(log).toContainText('Jana Anyone for a game?');
  await expectUsable(phone);

  await button(phone, 'Mute <i>Troll</i>').tap();
  await phone.reload();
  await expect(log).toContainText('Anyone for a game?');
  await expect(log).not.toContainText('onerror');
  await button(phone, /Unmute/).tap();
  await expect(log).toContainText('onerror');
});

test('a match counts its spectators, and an emote reaches a player in mid-battle', async ({
  device,
  server,
}) => {
  const { ana, bob, matchId } = await server.pair({ tickMs: 1000 }, [AURAS, AURAS]);
  const phone = await device(PHONE, { player: ana.player });
  const fan = await device(LAPTOP, { player: await server.register('Fan') });
  await phone.emulateMedia({ reducedMotion: 'reduce' });
  await fan.emulateMedia({ reducedMotion: 'reduce' });
  for (const page of [phone, fan]) await page.goto(`/m/${matchId}`);
  await expect(phone.getByText('1 watching')).toBeVisible();

  await button(fan, 'Chat').click();
  await expectGlimpse(phone, '[data-part="chat-bubble"]', 'Fan Good luck!', () =>
    button(fan, 'Good luck!').click(),
  );
  await bob.must('match:leave', { matchId });
  await expect(heading(phone, 'Victory')).toBeVisible();
  await button(phone, 'Chat, 1 unread').tap();
  await phone.getByRole('textbox', { name: 'Message' }).fill('Thanks');
  await phone.keyboard.press('Enter');
  await expect(fan.getByRole('log')).toContainText('Ana Thanks');
  await expectUsable(phone);
  await expectUsable(fan);

  await button(phone, 'Mute chat').tap();
  await button(phone, 'Close the chat').tap();
  await button(fan, 'Wow!').click();
  await expect(fan.getByRole('log')).toContainText('Wow!');
  await fan.close();
  await expect(phone.getByText('watching')).toBeHidden();
  await expect(button(phone, 'Chat')).toBeVisible();
});

test('an open chat follows a rename and a deletion, and what was read stays read', async ({
  device,
  server,
}) => {
  const { ana, bob, matchId } = await server.pair();
  await bob.must('chat:say', { matchId, text: 'First' });
  const phone = await device(PHONE, { player: ana.player });
  await phone.goto(`/m/${matchId}`);
  await button(phone, 'Chat, 1 unread').tap();
  await server.call('PATCH', 'me', bob.player, { name: 'Robert' });
  await expect(phone.getByRole('log')).toContainText('Robert First');
  await expect(button(phone, 'Ready')).toBeInViewport();
  await expectUsable(phone);

  await phone.reload();
  await bob.must('chat:say', { matchId, text: 'Second' });
  await button(phone, 'Chat, 1 unread').tap();
  await expect(phone.getByRole('log')).toContainText(/First.*Second/);
  await server.call('DELETE', 'me', bob.player);
  await expect(phone.getByRole('log')).toHaveText('Nothing has been said yet.');
});

test.describe('without limits', () => {
  test.use({ serverFlags: ['--no-limits'] });

  test('a flood leaves the messages of others on the page', async ({ device, server }) => {
    const [ana, troll] = [await server.player('Ana'), await server.player('Troll')];
    await ana.must('chat:say', { text: 'Anyone for a game?' });
    const page = await device(LAPTOP);
    await page.goto('/');
    await expect(page.getByRole('log')).toContainText('Anyone for a game?');
    for (let line = 1; line <= 60; line++) await troll.must('chat:say', { text: `Spam ${line}` });
    await expect(page.getByRole('log')).toContainText(/Anyone for a game\?.*Spam 60/);
  });
});
