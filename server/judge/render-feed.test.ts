import { expect, onTestFinished, test } from 'vitest';
import { RenderFeed } from './render-feed.ts';
import { renderMock } from './testing/render-mock.ts';

async function feedFive(reply, limits) {
  const { url, posts } = await renderMock(onTestFinished, reply);
  const warnings = [];
  const all = { frames: 9, postMs: 20_000, flushMs: 20_000, ...limits };
  const feed = new RenderFeed(new URL(url), ['a', 'b'], (text) => warnings.push(text), all);
  for (const name of '12345') feed.send({ name });
  await feed.end({ name: 'end' });
  return { warnings, names: posts.map(({ body }) => body.name).join(' ') };
}

test('a full queue drops its oldest frames, with one warning', async () => {
  expect(await feedFive(undefined, { frames: 2 })).toEqual({
    names: '1 4 5 end',
    warnings: [expect.stringContaining('too slow')],
  });
});

test('an error response does not stop later posts', async () => {
  expect(await feedFive((response) => response.writeHead(500).end())).toEqual({
    names: '1 2 3 4 5 end',
    warnings: [expect.stringContaining('status 500')],
  });
});

test('a response that never ends times out, and the end is still posted', async () => {
  const stall = (response, { name }) => (name === 'end' ? response.end() : response.write('O'));
  const { names, warnings } = await feedFive(stall, { postMs: 1500, flushMs: 0 });
  expect([names, warnings.length]).toEqual(['1 end', 1]);
});
