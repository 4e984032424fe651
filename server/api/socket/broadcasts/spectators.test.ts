import { expect, test } from 'vitest';
import { testServer } from '../../../testing/server.ts';

const counts = (client) =>
  client.events.filter(([name]) => name === 'spectators').map(([, , n]) => n);

test('spectators are counted without the players, and a crowd is not announced one by one', async () => {
  const server = await testServer();
  const { ana, matchId } = await server.pair();
  expect((await ana.must('match:watch', { matchId })).spectators).toBe(0);
  const crowd = await Promise.all(Array.from({ length: 40 }, () => server.connect()));
  const replies = await Promise.all(crowd.map((fan) => fan.must('match:watch', { matchId })));
  expect(Math.max(...replies.map(({ spectators }) => spectators))).toBe(40);
  await ana.until(() => counts(ana).at(-1) === 40);
  expect(counts(ana).length).toBeLessThan(10);

  await crowd[0].must('match:unwatch', { matchId });
  for (const fan of crowd.slice(1, 30)) fan.close();
  await ana.until(() => counts(ana).at(-1) === 10);
});
