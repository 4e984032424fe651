import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** A render server that keeps what it is sent. `reply` may answer late, badly or never. */
export async function renderMock(onTestFinished, reply = (response) => response.end('OK')) {
  const posts = [];
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => null);
    if (!body) return;
    posts.push({ url: request.url, body });
    reply(response, body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { posts, url: `http://127.0.0.1:${server.address().port}` };
}
