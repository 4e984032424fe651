import { MAX_BACKLOG_BYTES } from '../../../lib/limits.ts';
import type { Connection } from '../rooms.ts';

export type EngineSocket = Connection['conn'];

/** The `ws` socket under a WebSocket transport, which engine.io does not expose. */
interface RawSocket {
  terminate(): void;
}

const rawSocketOf = ({ transport }: EngineSocket): RawSocket | undefined =>
  transport.name === 'websocket'
    ? (transport as unknown as { socket?: RawSocket }).socket
    : undefined;

/** A queued packet holds more than its text. */
const PACKET_OVERHEAD_BYTES = 100;

const terminated = new WeakSet<EngineSocket>();

/** Packets that it sent before the cut may still be waiting for their turn. */
export const isTerminated = (conn: EngineSocket): boolean => terminated.has(conn);

/** A polite close would queue behind all that the client is not reading, and keep TCP open. */
export function terminate(conn: EngineSocket): void {
  const raw = rawSocketOf(conn);
  terminated.add(conn);
  conn.close(true);
  raw?.terminate();
}

/**
 * Drops a client that has stopped reading. It loses nothing: on coming back it gets the current
 * state. engine.io queues packets itself until the last batch has been written, so they are counted here.
 */
export function limitBacklog(conn: EngineSocket, onDrop: () => void): void {
  let queuedBytes = 0;
  let isDropped = false;
  const drop = (): void => {
    if (isDropped) return;
    isDropped = true;
    onDrop();
    // Not from inside a broadcast.
    setImmediate(() => terminate(conn));
  };
  conn.on('flush', () => (queuedBytes = 0));
  conn.on('packetCreate', ({ data }: { data?: string }) => {
    queuedBytes += PACKET_OVERHEAD_BYTES + (data?.length ?? 0);
    if (queuedBytes > MAX_BACKLOG_BYTES) drop();
  });
}
