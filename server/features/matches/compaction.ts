import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../../lib/log.ts';
import { startPeriodicTask } from '../../lib/periodic-task.ts';
import type { ArchiveStore } from '../../store/archive-store.ts';

const SWEEP_EVERY_MS = 60_000;
/** After each match, so that a large old database leaves most of the disk's time to the battles. */
const REST_MS = 20;

/**
 * Compacts the inputs of finished matches, now and then every minute. It keeps no list of them, so
 * those of an earlier release, or of a server that was killed, are found like any other. Returns a
 * function that stops it.
 */
export function startCompacting(archive: ArchiveStore, log: Log): () => Promise<void> {
  let isStopped = false;
  const sweep = async (): Promise<void> => {
    let match = await archive.nextUncompacted('');
    for (; match && !isStopped; match = await archive.nextUncompacted(match.id)) {
      // An aborted match is soon deleted, unless it is kept so that its error can be reproduced.
      if (match.phase !== 'finished') continue;
      await archive.compactInputs(match.id);
      await sleep(REST_MS);
    }
  };
  const stopSweeping = startPeriodicTask(SWEEP_EVERY_MS, sweep, log, { startsNow: true });
  return () => {
    isStopped = true;
    return stopSweeping();
  };
}
