import type { ErrorInfo, Result } from '../../../../shared/engine/result.ts';
import type { Army } from '../../../../shared/games/armies/army.ts';
import type { Credentials } from '../../../../shared/protocol/http.ts';
import type { AttemptReply } from '../../../../shared/protocol/puzzle.ts';
import { callApi } from '../../../net/http.ts';
import { identity } from '../../../net/identity.ts';
import { isTemporary, retryLater } from '../../../net/retry.ts';
import { enqueue } from './attempt-queue.ts';
import { rememberProgress } from './stored-progress.ts';
import { unsentAttempts, type UnsentAttempt } from './unsent-attempts.ts';

/** A long queue then takes at most two thirds of a player's allowance of requests. */
const PAUSE_MS = 100;
/** Errors that are no fault of the attempt, so that it may be accepted another time. */
const KEEP_AFTER = ['ERR_UNAUTHORIZED', 'ERR_FORBIDDEN', 'ERR_INTERNAL'];

let isSending = false;
let retryTimer: number | undefined;

const queued = (): UnsentAttempt[] => unsentAttempts().get() ?? [];
const save = (attempts: UnsentAttempt[]): void =>
  unsentAttempts().set(attempts.length > 0 ? attempts : null);

export async function postAttempt(
  { id, token }: Credentials,
  puzzleId: string,
  army: Army,
): Promise<Result<AttemptReply>> {
  const input = { params: { id: puzzleId }, body: { army }, token };
  const reply = await callApi('POST /api/puzzles/:id/attempts', input);
  if (reply.ok && reply.value.progress) rememberProgress(id, [reply.value.progress]);
  return reply;
}

/** From here on a visitor's wins are this player's, even if they are signed out before sending. */
function claimVisitorWins(playerId: string): void {
  if (queued().some((each) => each.playerId === null))
    save(queued().map((each) => ({ ...each, playerId: each.playerId ?? playerId })));
}

/** Resolves once this player has nothing left to send, or to the error that stopped it. */
async function sendQueue(): Promise<ErrorInfo | null> {
  for (let player = identity.get(); player; player = identity.get()) {
    const { id } = player;
    claimVisitorWins(id);
    const next = queued().find(({ playerId }) => playerId === id);
    if (!next) break;
    const reply = await postAttempt(player, next.puzzleId, next.army);
    // The player may have deleted their data meanwhile, and saving would bring the queue back.
    if (identity.get()?.id !== id) continue;
    // By value, since the queue is read again whenever another tab changes it.
    const others = queued().filter((each) => JSON.stringify(each) !== JSON.stringify(next));
    if (!reply.ok && (isTemporary(reply.error) || KEEP_AFTER.includes(reply.error.code))) {
      // One that the server fails on goes to the back, so that it cannot block the rest.
      if (reply.error.code === 'ERR_INTERNAL') save([...others, next]);
      return reply.error;
    }
    save(others);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  return null;
}

/** Sends the current player's attempts one by one, and tries again later if the network fails. */
export function sendAttempts(): void {
  if (isSending) return;
  isSending = true;
  clearTimeout(retryTimer);
  void sendQueue().then((error) => {
    isSending = false;
    if (error) retryTimer = retryLater(error, sendAttempts);
  });
}

/** Keeps an attempt in this browser until the server has it. */
export function queueAttempt(attempt: Omit<UnsentAttempt, 'playerId'>): void {
  save(enqueue(queued(), { ...attempt, playerId: identity.get()?.id ?? null }));
  sendAttempts();
}
