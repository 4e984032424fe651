import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy on loopback that adds latency, and can hold back what the client sends. */
export async function slowNetwork(serverPort, roundTripMs) {
  const sockets = new Set();
  let released = Promise.resolve();
  const relay = createServer((device) => {
    const ends = [device, connect(serverPort, '127.0.0.1')];
    for (const [from, to] of [ends, ends.toReversed()]) {
      const later = (act) =>
        setTimeout(() => (from === device ? released.then(act) : act()), roundTripMs / 2);
      sockets.add(from.setNoDelay());
      from.on('data', (bytes) => later(() => to.write(bytes)));
      from.on('close', () => later(() => to.end()));
      from.on('error', () => {});
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return {
    port: relay.address().port,
    /** Nothing reaches the server until the function that this gives is called. */
    hold: () => {
      let release;
      released = new Promise((resolve) => (release = resolve));
      return release;
    },
    close: () => {
      for (const socket of sockets) socket.destroy();
      relay.close();
    },
  };
}
