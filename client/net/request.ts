import type { Socket } from 'socket.io-client';
import type { ErrorResult } from '../../shared/engine/result.ts';
import type { Answers } from '../../shared/protocol/events.ts';
import { SAFE_TO_REPEAT } from '../../shared/protocol/repeats.ts';
import type { RequestBody, RequestName } from '../../shared/protocol/requests.ts';
import { socket } from './connection.ts';
import { UNREACHABLE } from './http.ts';

const TIMEOUT_MS = 8000;

/** The page connects with `shortReplies`, and gets its tournaments from `useTournament`. */
type Reply<Name extends RequestName> =
  ({ ok: true } & Omit<Answers[Name], 'tournament'>) | ErrorResult;

async function send<Name extends RequestName>(
  name: Name,
  body: RequestBody<Name>,
): Promise<Reply<Name>> {
  for (let tries = SAFE_TO_REPEAT.includes(name) ? 3 : 1; tries > 0; tries--) {
    try {
      const untyped: Socket = socket;
      return (await untyped.timeout(TIMEOUT_MS).emitWithAck(name as string, body)) as Reply<Name>;
    } catch {
      // It timed out, or the connection dropped.
    }
  }
  return UNREACHABLE;
}

type Interceptor = <Answer>(
  name: RequestName,
  proceed: () => Promise<Answer>,
) => Promise<Answer | ErrorResult>;

let intercept: Interceptor = (_name, proceed) => proceed();

/** Lets `queue.ts` delay or refuse any request. There is only one interceptor. */
export function interceptRequests(interceptor: Interceptor): void {
  intercept = interceptor;
}

export const request = <Name extends RequestName>(
  name: Name,
  body: RequestBody<Name>,
): Promise<Reply<Name>> => intercept(name, () => send(name, body));
