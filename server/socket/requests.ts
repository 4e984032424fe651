import type { z } from 'zod';
import {
  requestSchemas,
  type RequestBody,
  type RequestName,
} from '../../shared/protocol/requests.ts';
import { quote } from '../../shared/text/quote.ts';
import { validate } from '../../shared/text/validate.ts';
import { MAX_REQUEST_CHARACTERS } from '../limits.ts';
import { TooFast } from '../rate.ts';
import { faultOf, refusal, valueOrRefuse } from '../refusal.ts';
import type { Services } from '../services.ts';
import { cut, isCut } from './backlog.ts';
import type { Handlers } from './handling.ts';
import { costOf, type Pacing } from './pacing.ts';
import type { Connection } from './rooms.ts';
import { requireModestJson } from './size-guard.ts';

const schemas: { [Name in RequestName]: z.ZodType<RequestBody<Name>> } = requestSchemas;

const isRequestName = (name: unknown): name is RequestName =>
  typeof name === 'string' && Object.hasOwn(requestSchemas, name);

function handle<Name extends RequestName>(
  handlers: Handlers,
  socket: Connection,
  name: Name,
  body: unknown,
): ReturnType<Handlers[Name]> {
  const checked = valueOrRefuse(validate(schemas[name], body));
  return handlers[name](socket, checked) as ReturnType<Handlers[Name]>;
}

function measure(args: unknown[]): number | Error {
  try {
    return requireModestJson(args.length === 1 ? args[0] : args);
  } catch (error) {
    return error as Error;
  }
}

/** A client that has asked for this many times its allowance is not listening to refusals. */
const FLOOD = 3;

/** Answers whatever a socket sends with `{ ok: true, … }` or a typed error. */
export function answerRequests(
  socket: Connection,
  handlers: Handlers,
  pacing: Pacing,
  { log, metrics }: Services,
): void {
  const answer = async (name: unknown, args: unknown[]): Promise<object> => {
    // A request that is too large still pays, or refusing it would be free to cause.
    const size = measure(args);
    await pacing.admit(
      socket,
      name,
      costOf(name, size instanceof Error ? MAX_REQUEST_CHARACTERS : size),
    );
    if (size instanceof Error) throw size;
    if (!isRequestName(name)) {
      throw refusal('ERR_BAD_REQUEST', `there is no request ${quote(String(name))}`);
    }
    if (args.length !== 1) {
      throw refusal(
        'ERR_BAD_REQUEST',
        `${name} takes one object, but got ${args.length} arguments`,
      );
    }
    return { ok: true, ...(await handle(handlers, socket, name, args[0])) };
  };

  const refuse = (error: unknown): object => {
    const fault = faultOf(error, log);
    metrics.refusals.inc({ code: fault.code });
    if (error instanceof TooFast && error.excess > FLOOD && !isCut(socket.conn)) {
      metrics.dropped.inc({ cause: 'flood' });
      cut(socket.conn);
    }
    return { ok: false, error: fault };
  };

  socket.onAny((name: unknown, ...args: unknown[]) => {
    if (isCut(socket.conn)) return;
    const last = args.at(-1);
    const acknowledge = typeof last === 'function' ? (last as (reply: object) => void) : undefined;
    answer(name, acknowledge ? args.slice(0, -1) : args)
      .catch(refuse)
      .then(acknowledge)
      .catch((error: unknown) => log.error({ err: error }, 'could not send a reply'));
  });
}
