import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../../lib/log.ts';
import type { ArchiveStore } from '../../store/archive-store.ts';

const SWEEP_EVERY_MS = 60_000;
/** After each match, so that a large old database leaves most of the disk's time to the battles. */
const REST_MS = 20;

/**
 * Compacts the inputs of finished matches, on starting and then every minute. It keeps no list of
 * them, so those of an earlier release, or of a server that was killed, are found like any other.
 */
export class InputCompactor {
  private isStopped = false;
  private timer: NodeJS.Timeout | undefined;
  private sweeping: Promise<void> | undefined;

  constructor(
    private readonly archive: ArchiveStore,
    private readonly log: Log,
  ) {}

  start(): void {
    this.sweeping = this.sweep()
      .catch((error: unknown) => this.log.error({ err: error }, 'cannot compact the inputs'))
      .finally(() => (this.timer = setTimeout(() => this.start(), SWEEP_EVERY_MS)));
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    await this.sweeping;
    clearTimeout(this.timer);
  }

  private async sweep(): Promise<void> {
    let match = await this.archive.nextUncompacted('');
    while (match && !this.isStopped) {
      // An aborted match is soon deleted, unless it is kept so that its error can be reproduced.
      if (match.phase === 'finished') {
        await this.archive.compactInputs(match.id);
        await sleep(REST_MS);
      }
      match = await this.archive.nextUncompacted(match.id);
    }
  }
}
