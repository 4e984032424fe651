import { MAX_BACKLOG_BYTES } from '../../../lib/limits.ts';
import type { Connection } from '../rooms.ts';

export type EngineSocket = Connection['conn'];

/** Puts a connection under a limit. All connections share its listeners, which saves memory. */
export type ConnectionLimit = (conn: EngineSocket) => void;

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
export function createBacklogLimit(onDrop: () => void): ConnectionLimit {
  const queuedBytes = new WeakMap<EngineSocket, number>();
  const dropped = new WeakSet<EngineSocket>();
  function onFlush(this: EngineSocket): void {
    queuedBytes.set(this, 0);
  }
  function onQueued(this: EngineSocket, { data }: { data?: string }): void {
    const bytes = (queuedBytes.get(this) ?? 0) + PACKET_OVERHEAD_BYTES + (data?.length ?? 0);
    queuedBytes.set(this, bytes);
    if (bytes <= MAX_BACKLOG_BYTES || dropped.has(this)) return;
    dropped.add(this);
    onDrop();
    // Not from inside a broadcast.
    setImmediate(() => terminate(this));
  }
  return (conn) => conn.on('flush', onFlush).on('packetCreate', onQueued);
}
