import type { z } from 'zod';
import type { RequestBody, RequestName } from '../../../shared/protocol/requests.ts';
import { socketRequests } from '../../../shared/protocol/socket-requests.ts';
import { quote } from '../../../shared/text/quote.ts';
import { validate } from '../../../shared/text/validate.ts';
import { MAX_REQUEST_CHARACTERS } from '../../lib/limits.ts';
import type { Log } from '../../lib/log.ts';
import { RateLimitError } from '../../lib/rate-limiter.ts';
import { errorInfoOf, requestError, RequestError, valueOrThrow } from '../../lib/request-error.ts';
import type { Services } from '../services.ts';
import type { Answer, Request } from './gateway.ts';
import type { Handlers } from './handling.ts';
import { costOf, type SocketRateLimiter } from './rate-limit.ts';
import type { Session } from './rooms.ts';
import { measureRequest } from './transport/request-size.ts';

const schemas: { [Name in RequestName]: { body: z.ZodType<RequestBody<Name>> } } = socketRequests;

const isRequestName = (name: string): name is RequestName => Object.hasOwn(socketRequests, name);

function handle<Name extends RequestName>(
  handlers: Handlers,
  socket: Session,
  name: Name,
  body: unknown,
): ReturnType<Handlers[Name]> {
  const checked = valueOrThrow(validate(schemas[name].body, body));
  return handlers[name](socket, checked) as ReturnType<Handlers[Name]>;
}

/** Enough to quote a name that is no request. */
const LONGEST_NAME = 100;

/** On the socket's own node, so that nothing large travels further. */
export function requestOf(event: unknown, args: unknown[], log: Log): Request {
  const name = String(event).slice(0, LONGEST_NAME);
  try {
    return { name, args, size: measureRequest(args.length === 1 ? args[0] : args) };
  } catch (error) {
    return { name, fault: errorInfoOf(error, log) };
  }
}

/** A client that has asked for this many times its allowance is not listening to refusals. */
const FLOOD = 3;

interface Staff {
  handlers: Handlers;
  rateLimiter: SocketRateLimiter;
  services: Services;
}

/** Answers whatever a socket sends with `{ ok: true, … }` or a typed error. */
export async function answerRequest(
  socket: Session,
  request: Request,
  { handlers, rateLimiter, services: { log, metrics } }: Staff,
): Promise<Answer> {
  const { name } = request;
  try {
    // A request that is too large still pays, or refusing it would be free to cause.
    const size = 'fault' in request ? MAX_REQUEST_CHARACTERS : request.size;
    await rateLimiter.charge(socket, name, costOf(name, size));
    if ('fault' in request) throw new RequestError(request.fault);
    if (!isRequestName(name))
      throw requestError('ERR_BAD_REQUEST', `there is no request ${quote(name)}`);
    const { args } = request;
    if (args.length !== 1) {
      throw requestError(
        'ERR_BAD_REQUEST',
        `${name} takes one object, but got ${args.length} arguments`,
      );
    }
    return { reply: { ok: true, ...(await handle(handlers, socket, name, args[0])) } };
  } catch (error) {
    const fault = errorInfoOf(error, log);
    metrics.refusals.inc({ code: fault.code });
    const isFlood = error instanceof RateLimitError && error.excess > FLOOD;
    return { reply: { ok: false, error: fault }, isFlood };
  }
}
