import type { ErrorInfo } from '../../../shared/engine/result.ts';
import type { SocketRequest } from '../../../shared/protocol/descriptors.ts';
import type { Answers } from '../../../shared/protocol/events.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import type {
  RequestBody,
  RequestName,
  SocketRequests,
} from '../../../shared/protocol/requests.ts';
import { socketRequests } from '../../../shared/protocol/socket-requests.ts';
import { forPrograms, message } from '../../../shared/text/message.ts';
import { quote } from '../../../shared/text/quote.ts';
import { validate } from '../../../shared/text/validate.ts';
import { MAX_REQUEST_CHARACTERS } from '../../lib/limits.ts';
import { RateLimitError } from '../../lib/rate-limiter.ts';
import { errorInfoOf, requestError, RequestError, valueOrThrow } from '../../lib/request-error.ts';
import type { HandlerResult, Services } from '../services.ts';
import { costOf, SocketRateLimiter } from './rate-limit.ts';
import type { Connection } from './rooms.ts';

/** What a socket sent, or the error of its size check. */
export type Request = { name: string } & ({ args: unknown[]; size: number } | { fault: ErrorInfo });

export interface DispatchResult {
  reply: object;
  /** The caller ignores rate-limit errors, and should be disconnected. */
  isFlood?: boolean;
}

interface HandlerContext<Access> {
  session: Connection;
  player: Access extends 'anyone' ? Player | undefined : Player;
  /** Takes more rate-limit points, for work whose size only the handler knows. */
  charge: (points: number) => Promise<void>;
}

export type SocketHandlers = {
  [Name in RequestName]: (
    body: RequestBody<Name>,
    context: HandlerContext<SocketRequests[Name]['access']>,
  ) => HandlerResult<Answers[Name]>;
};

type AnyHandler = (
  body: unknown,
  context: HandlerContext<'anyone'>,
) => object | Promise<object | undefined>;

const descriptors = new Map(Object.entries<SocketRequest>(socketRequests));

/** A client that asks for this many times its allowance is ignoring the errors, and is disconnected. */
const FLOOD_FACTOR = 3;

/** Handles each request by its descriptor: rate limit, validation, access check, handler. */
export class Dispatcher {
  private readonly rateLimiter: SocketRateLimiter;

  constructor(
    private readonly handlers: SocketHandlers,
    private readonly services: Services,
  ) {
    this.rateLimiter = new SocketRateLimiter(services.limits);
  }

  /** Never throws: an error becomes the reply. */
  async answer(session: Connection, request: Request): Promise<DispatchResult> {
    try {
      const reply: Record<string, unknown> = { ok: true, ...(await this.handle(session, request)) };
      if (session.data.shortReplies) delete reply.tournament;
      return { reply };
    } catch (error) {
      const info = errorInfoOf(error, this.services.log);
      this.services.metrics.errors.inc({ code: info.code });
      const isFlood = error instanceof RateLimitError && error.excess > FLOOD_FACTOR;
      return { reply: { ok: false, error: info }, isFlood };
    }
  }

  private async handle(session: Connection, request: Request): Promise<object | undefined> {
    const { name } = request;
    const descriptor = descriptors.get(name);
    const charge = (points: number): Promise<void> =>
      this.rateLimiter.charge(session, points, descriptor?.isMove);
    // An oversized or unknown request is charged too, or a client could send any number of them.
    await charge(costOf(descriptor, 'fault' in request ? MAX_REQUEST_CHARACTERS : request.size));
    if ('fault' in request) throw new RequestError(request.fault);
    if (!descriptor)
      throw requestError('ERR_BAD_REQUEST', forPrograms(`there is no request ${quote(name)}`));

    const { args } = request;
    if (args.length !== 1)
      throw requestError(
        'ERR_BAD_REQUEST',
        forPrograms(`${name} takes one object, but got ${args.length} arguments`),
      );
    const body = valueOrThrow(validate(descriptor.body, args[0]));

    // Whether a player is an organiser is checked by the feature, under the tournament's lock.
    const { player } = session.data;
    if (descriptor.access !== 'anyone' && !player)
      throw requestError(
        'ERR_UNAUTHORIZED',
        message(
          'players.onlyOverSocket',
          "only players can do that; connect with a player's token",
        ),
      );
    const handler = this.handlers[name as RequestName] as AnyHandler;
    return handler(body, { session, player, charge });
  }
}
