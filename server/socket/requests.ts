import type { z } from 'zod';
import {
  requestSchemas,
  type RequestBody,
  type RequestName,
} from '../../shared/protocol/requests.ts';
import { quote } from '../../shared/text/quote.ts';
import { validate } from '../../shared/text/validate.ts';
import type { Log } from '../log.ts';
import { faultOf, refusal, valueOrRefuse } from '../refusal.ts';
import type { Handlers } from './handling.ts';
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
  requireModestJson(body);
  const checked = valueOrRefuse(validate(schemas[name], body));
  return handlers[name](socket, checked) as ReturnType<Handlers[Name]>;
}

/** Answers whatever a socket sends with `{ ok: true, … }` or a typed error. */
export function answerRequests(socket: Connection, handlers: Handlers, log: Log): void {
  const answer = async (name: unknown, args: unknown[]): Promise<object> => {
    try {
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
    } catch (error) {
      return { ok: false, error: faultOf(error, log) };
    }
  };

  socket.onAny((name: unknown, ...args: unknown[]) => {
    const last = args.at(-1);
    const acknowledge = typeof last === 'function' ? (last as (reply: object) => void) : undefined;
    answer(name, acknowledge ? args.slice(0, -1) : args)
      .then(acknowledge)
      .catch((error: unknown) => log.error({ err: error }, 'could not send a reply'));
  });
}
