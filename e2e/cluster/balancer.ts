import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { clientsFor } from '../../server/testing/client.ts';

const CHECK_EVERY_MS = 100;
const CHECK_TIMEOUT_MS = 1000;

const isHealthy = ({ url }) =>
  fetch(`${url}/healthz`, { signal: AbortSignal.timeout(CHECK_TIMEOUT_MS) }).then(
    (response) => response.text().then(() => response.ok),
    () => false,
  );

/**
 * A TCP load balancer for `nodes`, which may change. A new connection goes to the next healthy node,
 * and an open one stays where it is.
 */
export async function startBalancer(nodes) {
  let [healthy, turn, isClosed] = [[], 0, false];
  const check = async () => {
    const answers = await Promise.all(nodes.map(async (node) => (await isHealthy(node)) && node));
    healthy = answers.filter(Boolean);
    if (!isClosed) setTimeout(check, CHECK_EVERY_MS).unref();
  };
  await check();
  const server = createServer({ noDelay: true }, (client) => {
    if (healthy.length === 0) return client.destroy();
    const { port } = healthy[turn++ % healthy.length];
    pipeline(client, connect({ host: '127.0.0.1', port, noDelay: true }), client, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const visitors = clientsFor(`http://127.0.0.1:${server.address().port}`);
  const close = () => {
    isClosed = true;
    visitors.closeClients();
    server.close();
  };
  return { ...visitors, close };
}
