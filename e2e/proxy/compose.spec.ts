// The balancer of compose.yaml, in a real nginx. Docker is not needed, so its DNS is left out.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from '@playwright/test';
import { ProxyTrust } from '../../server/api/proxy-trust.ts';
import { ROOT } from '../support/muster.ts';
import { runNginx } from './nginx.ts';

const SUBNET = '127.0.0.0/24';
const compose = readFileSync(`${ROOT}compose.yaml`, 'utf8')
  .replaceAll(/\$\{MUSTER_SUBNET.*?}/g, SUBNET)
  .replaceAll('$$', '$');

let nodes, nginx;

test.skip(process.platform !== 'linux', 'Only Linux has a whole range of loopback addresses');

test.beforeAll(async () => {
  const callers = new ProxyTrust(
    { trustProxy: [/MUSTER_TRUST_PROXY: (.*)/.exec(compose)[1]] },
    console,
  );
  nodes = [0, 1, 2].map((node) =>
    createServer((request, response) => {
      response.end(JSON.stringify({ node, address: callers.addressOf(request) }));
    }).listen(0, '127.0.0.1'),
  );
  await Promise.all(nodes.map((node) => once(node, 'listening')));
  const servers = nodes.map((node) => `server 127.0.0.1:${node.address().port}$1`).join(' ');
  const config = compose
    .split('content: |')[1]
    .replace(/resolver .*/, '')
    .replace(/server muster:3000 resolve(.*)/, servers);
  nginx = await runNginx((address) => config.replace('listen 80', `listen ${address}`), '/');
});

test.afterAll(async () => {
  await nginx?.stop();
  for (const node of nodes ?? []) node.close();
});

async function visit(localAddress, forwardedFor) {
  const headers = forwardedFor ? { 'X-Forwarded-For': forwardedFor } : {};
  const request = get({ host: '127.0.0.1', port: nginx.port, localAddress, headers, agent: false });
  return json((await once(request, 'response'))[0]);
}

for (const [how, visitAs] of Object.entries({
  directly: (address) => visit(address),
  'through a proxy in front': (address) => visit('127.0.0.9', address),
})) {
  test(`visitors of one /24 who come ${how} share the nodes, and keep node and address`, async () => {
    const addresses = Array.from({ length: 60 }, (_, index) => `127.0.5.${index + 1}`);
    const visits = await Promise.all(addresses.map(visitAs));
    expect(new Set(visits.map(({ node }) => node)).size).toBe(3);
    expect(visits.map(({ address }) => address)).toEqual(addresses);
    expect(await Promise.all(addresses.map(visitAs))).toEqual(visits);
  });
}

test("a visitor's own forwarded header does not count", async () => {
  expect(await visit('127.0.5.1', '127.0.6.6')).toEqual(await visit('127.0.5.1'));
});
