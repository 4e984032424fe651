import { t } from '@lingui/core/macro';
import type { ErrorInfo } from '../../shared/engine/result.ts';
import { STALE_INPUT_ERROR, InputSequence } from '../../shared/protocol/sequence.ts';
import type { SentInput } from '../games/game-client.ts';
import { socket } from './connection.ts';
import { request } from './request.ts';

const OFFLINE: ErrorInfo = { code: 'ERR_UNAVAILABLE', message: t`The connection is lost.` };

const sequence = new InputSequence();
socket.on('match', ({ view }) => sequence.note(view));
socket.on('snapshot', (_id, _tick, view) => sequence.note(view));

/** An input is useless if it is late, so it is not queued while the connection is down. */
export function sendInput(matchId: string, input: unknown): SentInput {
  const seq = sequence.next();
  if (!socket.connected) return { seq, error: Promise.resolve(OFFLINE) };
  const error = request('match:input', { matchId, seq, input }).then((reply) => {
    if (!reply.ok) return reply.error;
    return reply.queued ? null : STALE_INPUT_ERROR;
  });
  return { seq, error };
}
