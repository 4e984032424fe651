import { threadId } from 'node:worker_threads';
import type { Game } from '../../../shared/engine/game.ts';
import { forPrograms } from '../../../shared/text/message.ts';
import { requestError } from '../request-error.ts';

export const describeGame = (game: Game, tick: number) => ({
  tickMs: game.tickMs(tick),
  threadId,
});

export function refuse(): never {
  throw requestError('ERR_NOT_FOUND', forPrograms('there is no such thing'));
}

/** Keeps its thread busy until the flag is set. */
export function waitFor(flag: Int32Array): void {
  Atomics.wait(flag, 0, 0, 60_000);
}

export const count = (counter: Int32Array): number => Atomics.add(counter, 0, 1);
