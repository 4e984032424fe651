import { RATE_WINDOW_SECONDS } from '../../../lib/limits.ts';
import { cut, type EngineSocket } from './backlog.ts';

/** A packet costs far more to handle than its few characters suggest. */
const PACKET_OVERHEAD_BYTES = 400;

/**
 * Cuts a connection that sends more than any honest one could. It acts at once and on packets of
 * every kind, since one message can hold thousands, all handled before any rate is looked up.
 */
export function limitInboundBytes(wire: EngineSocket, mostBytes: number, onDrop: () => void): void {
  let windowEndsAt = 0;
  let bytes = 0;
  wire.on('packet', ({ data }: { data?: { length?: number } }) => {
    const now = performance.now();
    if (now >= windowEndsAt) [windowEndsAt, bytes] = [now + RATE_WINDOW_SECONDS * 1000, 0];
    bytes += PACKET_OVERHEAD_BYTES + (data?.length ?? 0);
    if (bytes <= mostBytes) return;
    onDrop();
    cut(wire);
  });
}
