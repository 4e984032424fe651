import { RATE_WINDOW_SECONDS } from '../../../lib/limits.ts';
import { terminate, type ConnectionLimit, type EngineSocket } from './backlog.ts';

/** A packet costs far more to handle than its few characters suggest. */
const PACKET_OVERHEAD_BYTES = 400;

/**
 * Disconnects a client that sends far too much. It counts every packet synchronously, since one
 * message can hold thousands, which would all be handled before a rate limiter answers.
 */
export function createInboundLimit(maxBytes: number, onDrop: () => void): ConnectionLimit {
  const windows = new WeakMap<EngineSocket, { endsAt: number; bytes: number }>();
  function onPacket(this: EngineSocket, { data }: { data?: { length?: number } }): void {
    const now = Math.floor(performance.now());
    let window = windows.get(this);
    if (!window || now >= window.endsAt)
      windows.set(this, (window = { endsAt: now + RATE_WINDOW_SECONDS * 1000, bytes: 0 }));
    window.bytes += PACKET_OVERHEAD_BYTES + (data?.length ?? 0);
    if (window.bytes <= maxBytes) return;
    onDrop();
    terminate(this);
  }
  return (conn) => conn.on('packet', onPacket);
}
