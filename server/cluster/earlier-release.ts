import { setTimeout as sleep } from 'node:timers/promises';
import type { MemberStore } from '../store/member-store.ts';

/** Longer than a node of that release takes to notice a free lease. */
const LOOK_EVERY_MS = 1000;

/**
 * A release without shards runs every match on its leader, so its nodes cannot share the work with
 * this one. They go on serving until the last has stopped, which shows in their lease staying free.
 */
export async function waitForEarlierRelease(
  store: MemberStore,
  onRunning: () => void,
  signal: AbortSignal,
): Promise<void> {
  for (let lease = await store.earlierLease(); lease.state !== 'retired';) {
    const before = lease;
    if (before.epoch > 0) await sleep(LOOK_EVERY_MS, null, { signal });
    if (before.state === 'free') await store.retireEarlierLease(before.epoch);
    lease = await store.earlierLease();
    if (lease.state === 'held' && lease.expiresAt !== before.expiresAt) onRunning();
  }
}
