import { expect, test } from 'vitest';
import { refused } from '../../../shared/testing/results.ts';
import { NO_LIMITS } from '../../lib/limits.ts';
import { OPERATOR, testServer } from '../../testing/server.ts';

const heard = (client) =>
  client.events.filter(([name]) => name === 'chat').map(([, { text }]) => text);

test("a match's chat and the lobby's stay apart, and text stays as it was typed", async () => {
  const server = await testServer();
  const { ana, bob, matchId } = await server.pair();
  const [fan, visitor] = [await server.connect(), await server.connect()];
  await fan.must('chat:watch', { matchId });
  await visitor.must('chat:watch', {});
  await ana.must('chat:say', { matchId, text: ` <b>'; --</b> 李 ` });
  await bob.must('chat:emote', { matchId, emote: 'gg' });
  await bob.must('chat:say', { text: 'Anyone?' });
  await visitor.until(() => visitor.last('chat'));
  await fan.until(() => heard(fan).length === 2);
  expect([heard(fan), heard(visitor)]).toEqual([[`<b>'; --</b> 李`, 'Good game!'], ['Anyone?']]);
  expect(fan.last('chat')).toMatchObject({ name: 'Bob', emote: 'gg', matchId });
  expect((await bob.must('chat:watch', { matchId })).messages.at(-1)).toEqual(fan.last('chat'));

  expect(await fan.ask('chat:say', { matchId, text: 'Hi' })).toEqual(refused('ERR_UNAUTHORIZED'));
  expect(await ana.ask('chat:say', { matchId: 'none', text: 'Hi' })).toEqual(
    refused('ERR_NOT_FOUND'),
  );
  for (const text of [' ', 'a\u001b[2J', 'a\u202eb', 'a\0b', 'x'.repeat(281)]) {
    expect(await ana.ask('chat:say', { text })).toEqual(refused('ERR_BAD_REQUEST', 'text'));
  }
});

test('a room keeps its last fifty messages in order, through a restart', async () => {
  const first = await testServer({ limits: NO_LIMITS });
  const ana = await first.player('Ana');
  const texts = Array.from({ length: 60 }, (_, n) => `${n}`);
  await Promise.all(texts.map((text) => ana.must('chat:say', { text })));
  await first.stop();
  const server = await testServer({ dataFolder: first.dataFolder });
  const { messages } = await (await server.connect()).must('chat:watch', {});
  expect(messages.map(({ text }) => text)).toEqual(texts.slice(10));
});

test("a flood pushes out only its writer's messages, for readers and for the operator", async () => {
  const server = await testServer({ limits: NO_LIMITS });
  const [ana, troll] = [await server.player('Ana'), await server.player('Troll')];
  const numbers = (length) => Array.from({ length }, (_, n) => `${n}`);
  await Promise.all(numbers(50).map((text) => ana.must('chat:say', { text })));
  await Promise.all(numbers(70).map((text) => troll.must('chat:say', { text })));
  const texts = [...numbers(50), ...numbers(70).slice(20)];
  expect((await ana.must('chat:watch', {})).messages.map(({ text }) => text)).toEqual(texts);
  const { messages } = await server.read('operator/overview', OPERATOR);
  expect(messages.map(({ text }) => text)).toEqual(texts.toReversed());
});

test('a message that was on its way during a ban is not kept', async () => {
  const server = await testServer();
  const [troll, { chat, moderation }] = [await server.register('Troll'), server.services];
  await moderation.ban(troll.id, false);
  await expect(chat.say(troll, undefined, { text: 'Late', emote: null })).rejects.toThrow(
    'no longer write',
  );
  expect(await chat.recent(null)).toEqual([]);
});

test('a flood is cut off for its writer alone', async () => {
  const server = await testServer();
  const [ana, bob] = [await server.player('Ana'), await server.player('Bob')];
  const replies = await Promise.all(
    Array.from({ length: 12 }, () => ana.ask('chat:say', { text: 'Spam' })),
  );
  expect(replies.filter(({ ok }) => !ok)).toMatchObject(
    Array(2).fill(refused('ERR_RATE_LIMIT', 'too fast')),
  );
  expect(await bob.ask('chat:say', { text: 'Hello' })).toEqual({ ok: true });
});

test('the games of a series share one conversation', async () => {
  const server = await testServer();
  const { ana, bob, matchId } = await server.pair({ bestOf: 3 }, ['A sword', 'B rock']);
  const { nextId } = (await ana.phase(matchId, 'finished')).series;
  await ana.must('chat:watch', { matchId: nextId });
  await bob.must('chat:say', { matchId, text: 'One minute' });
  await bob.must('chat:say', { matchId: nextId, text: 'Here' });
  await ana.until(() => heard(ana).length === 2);
  expect(heard(ana)).toEqual(['One minute', 'Here']);
});
