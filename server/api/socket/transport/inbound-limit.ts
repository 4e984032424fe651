import { RATE_WINDOW_SECONDS } from '../../../lib/limits.ts';
import { terminate, type EngineSocket } from './backlog.ts';

/** A packet costs far more to handle than its few characters suggest. */
const PACKET_OVERHEAD_BYTES = 400;

/**
 * Disconnects a client that sends far too much. It counts every packet synchronously, since one
 * message can hold thousands, which would all be handled before a rate limiter answers.
 */
export function limitInboundBytes(conn: EngineSocket, maxBytes: number, onDrop: () => void): void {
  let windowEndsAt = 0;
  let bytes = 0;
  conn.on('packet', ({ data }: { data?: { length?: number } }) => {
    const now = performance.now();
    if (now >= windowEndsAt) [windowEndsAt, bytes] = [now + RATE_WINDOW_SECONDS * 1000, 0];
    bytes += PACKET_OVERHEAD_BYTES + (data?.length ?? 0);
    if (bytes <= maxBytes) return;
    onDrop();
    terminate(conn);
  });
}
