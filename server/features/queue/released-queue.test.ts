import { expect, test } from 'vitest';
import { folderWith, released } from '../../testing/released.ts';
import { testServer } from '../../testing/server.ts';

// When this database was written, `standard` was the rated preset of Towers. Now `fair` is.
const { ana, cid } = JSON.parse(released('008.json'));
const open = () => testServer({ dataFolder: folderWith(released('008.sql')) });

test('a stored place keeps its rules, and says that they are no longer rated', async () => {
  const server = await open();
  const waiting = await server.connect(cid);
  const unrated = { rules: { name: 'standard' }, rated: false };
  expect(await waiting.until(() => waiting.last('queue'))).toMatchObject(unrated);
  await (await server.player('Eva')).must('queue:join', { game: 'towers', rules: 'standard' });
  expect(await waiting.until(() => waiting.last('match'))).toMatchObject(unrated);
});

test('ratings carry over to the new preset, and joining its queue gives up the stored place', async () => {
  const server = await open();
  const [rated, waiting] = [await server.connect(ana), await server.connect(cid)];
  const match = await server.match(await server.quickMatch(waiting, rated, { game: 'towers' }));
  expect(match).toMatchObject({ rules: { name: 'fair' }, rated: true });
  expect(match.seats.find(({ name }) => name === 'Ana').rating.value).toBe(1662);
  expect(await server.services.queue.listed()).toEqual([]);
});
