import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** A TCP proxy on loopback that adds latency, and can limit the bandwidth or hold back what the client sends. */
export async function slowNetwork(serverPort, roundTripMs) {
  const sockets = new Set();
  let released = Promise.resolve();
  const downlink = { bytes: 0, bytesPerMs: Infinity, freeAt: 0, queue: Promise.resolve() };
  /** All of the device's connections share one queue, as they do at an access point. */
  const download = (size, act) => {
    downlink.bytes += size;
    if (downlink.bytesPerMs === Infinity) return act();
    const at = Math.max(downlink.freeAt, performance.now()) + size / downlink.bytesPerMs;
    downlink.freeAt = at;
    downlink.queue = downlink.queue
      .then(() => sleep(Math.max(0, at - performance.now())))
      .then(act);
  };
  const relay = createServer((device) => {
    const ends = [device, connect(serverPort, '127.0.0.1')];
    for (const [from, to] of [ends, ends.toReversed()]) {
      const later = (size, act) =>
        setTimeout(
          () => (from === device ? released.then(act) : download(size, act)),
          roundTripMs / 2,
        );
      sockets.add(from.setNoDelay());
      from.on('data', (bytes) => later(bytes.length, () => to.write(bytes)));
      from.on('close', () => later(0, () => to.end()));
      from.on('error', () => {});
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return {
    port: relay.address().port,
    /** Limits what the device receives from now on. */
    throttle: (megabitsPerSecond) => void (downlink.bytesPerMs = megabitsPerSecond * 125),
    /** All that the server has sent the device, over every connection. */
    bytesReceived: () => downlink.bytes,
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
