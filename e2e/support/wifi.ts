import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy on loopback that simulates one device's bad Wi-Fi. */
export async function badWifi(serverPort) {
  const links = new Set();
  let state = 'up';
  let blocksWebSockets = false;

  const relay = createServer((device) => {
    if (state === 'down') return void device.destroy();
    const link = { ends: [device, connect(serverPort, '127.0.0.1')], isSilent: state === 'silent' };
    links.add(link);
    device.on('data', (bytes) => {
      if (blocksWebSockets && bytes.includes('Upgrade: websocket')) device.destroy();
    });
    for (const [from, to] of [link.ends, link.ends.toReversed()]) {
      from.on('data', (bytes) => link.isSilent || to.write(bytes));
      from.on('close', () => link.isSilent || to.end());
      from.on('error', () => {});
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  const drop = () => {
    state = 'down';
    for (const { ends } of links) for (const end of ends) end.destroy();
    links.clear();
  };
  return {
    port: relay.address().port,
    /** Both ends learn at once that the connection is gone. */
    drop,
    /** Nothing gets through and nobody is told. These connections stay dead for good. */
    goSilent: () => {
      state = 'silent';
      for (const link of links) link.isSilent = true;
    },
    blockWebSockets: () => void (blocksWebSockets = true),
    restore: () => void (state = 'up'),
    close: () => {
      drop();
      relay.close();
    },
  };
}
