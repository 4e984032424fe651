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

/** A queued packet takes more memory than its text. */
const PACKET_OVERHEAD_BYTES = 100;

const terminated = new WeakSet<EngineSocket>();

/** Packets that arrived before `terminate` may still be waiting to be handled. */
export const isTerminated = (conn: EngineSocket): boolean => terminated.has(conn);

/** A graceful close would queue behind the data that the client is not reading. */
export function terminate(conn: EngineSocket): void {
  const raw = rawSocketOf(conn);
  terminated.add(conn);
  conn.close(true);
  raw?.terminate();
}

/**
 * Disconnects a client that has stopped reading; it gets the current state when it reconnects.
 * engine.io queues packets itself, where `bufferedAmount` misses them, so they are counted here.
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
