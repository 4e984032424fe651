import { promisify } from 'node:util';
import { json, raw, Router, type Request, type RequestHandler, type Response } from 'express';
import type { HttpRoute } from '../../../shared/protocol/descriptors.ts';
import { httpRoutes } from '../../../shared/protocol/http-routes.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import type {
  HttpRoutes,
  RouteBody,
  RouteName,
  RouteParams,
  RouteQuery,
  RouteReply,
} from '../../../shared/protocol/routes.ts';
import { forPrograms, message } from '../../../shared/text/message.ts';
import { validate } from '../../../shared/text/validate.ts';
import { requireOrganiser } from '../../features/tournaments/index.ts';
import { MAX_BODY_BYTES } from '../../lib/limits.ts';
import { isSameKey } from '../../lib/operator-key.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import type { HandlerResult, Services } from '../services.ts';
import { noSuchRoute } from './errors.ts';
import { JsonText } from './json-text.ts';
import { HttpRateLimiter } from './rate-limit.ts';

const NEEDS_PLAYER = ['player', 'organiser', 'season-organiser'] as const;

interface HandlerContext<Name extends RouteName> {
  params: RouteParams<Name>;
  query: RouteQuery<Name>;
  body: RouteBody<Name>;
  player: HttpRoutes[Name]['access'] extends (typeof NEEDS_PLAYER)[number]
    ? Player
    : Player | undefined;
  address: string;
  request: Request;
  response: Response;
}

export type HttpHandlers = {
  [Name in RouteName]: (
    context: HandlerContext<Name>,
  ) => HandlerResult<RouteReply<Name>> | Promise<JsonText>;
};

type Caller = Pick<HandlerContext<RouteName>, 'player' | 'address'>;
type AccessRule = Pick<HttpRoute, 'access' | 'cost' | 'rateLimit' | 'maxFileBytes'>;

type BodyReader = (request: Request, response: Response) => Promise<unknown>;

const readJsonBody: BodyReader = promisify(json({ limit: MAX_BODY_BYTES }));

async function readFile(request: Request, response: Response, limit: number): Promise<Uint8Array> {
  const read: BodyReader = promisify(raw({ type: () => true, limit }));
  await read(request, response);
  return (request.body as Buffer | undefined) ?? new Uint8Array();
}

const tokenOf = (request: Request): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.get('Authorization') ?? '')?.[1];

function validateInput(route: HttpRoute, request: Request): object {
  if (route.body && request.body === undefined)
    throw requestError(
      'ERR_BAD_REQUEST',
      forPrograms('send a JSON object with Content-Type: application/json'),
    );
  return {
    params: request.params,
    query: route.query && valueOrThrow(validate(route.query, { ...request.query })),
    body: route.body && valueOrThrow(validate(route.body, request.body)),
  };
}

/** Serves every route of `httpRoutes`: rate limit, access check, validation, handler, reply. */
export function createRouter(
  handlers: HttpHandlers,
  { allowances, proxyTrust, players, seasons, tournaments, limits, log }: Services,
  operatorKey: string,
): Router {
  const rateLimiter = new HttpRateLimiter(limits);

  async function requireOperator(address: string, key = ''): Promise<void> {
    // The right key is never rate-limited, or someone at the same address could lock the operator out.
    if (isSameKey(key, operatorKey)) return;
    await allowances.spendWrongKey(address);
    log.info({ address }, 'a request lacked the operator key');
    throw requestError(
      'ERR_UNAUTHORIZED',
      message('operator.wrongKey', "that is not the operator's key"),
    );
  }

  /** Charges the request before reading its body, and then checks who is calling. */
  async function admit(
    { access, cost = 1, rateLimit, maxFileBytes }: AccessRule,
    request: Request,
    response: Response,
  ): Promise<Caller> {
    const [address, token] = [proxyTrust.addressOf(request), tokenOf(request)];
    if (access === 'operator') await requireOperator(address, token);
    const isFree = access === 'operator' || rateLimit === 'none';
    const identity = token === undefined || isFree ? undefined : players.identify(token);
    const player = await identity?.catch(() => undefined);
    const charge = (points: number): Promise<void> => rateLimiter.charge(address, player, points);
    if (!isFree) await (rateLimit === 'sign-up' ? allowances.spendSignUp(address) : charge(1));
    if (!maxFileBytes) await readJsonBody(request, response);

    // This throws the error of a wrong token, now that the request has been charged.
    if (access !== 'anyone') await identity;
    if (NEEDS_PLAYER.some((each) => each === access)) {
      if (!player)
        throw requestError(
          'ERR_UNAUTHORIZED',
          message(
            'players.onlyOverHttp',
            'only players can do that; send Authorization: Bearer TOKEN',
          ),
        );
      const id = String(request.params.id);
      if (access === 'organiser') requireOrganiser(await tournaments.find(id), player);
      if (access === 'season-organiser') await seasons.requireOrganiser(player, id);
    }
    await charge(cost - 1);
    return { address, player };
  }

  const routes = Router();
  for (const [name, route] of Object.entries<HttpRoute>(httpRoutes)) {
    const [method = '', path = ''] = name.split(' ');
    const handler = handlers[name as RouteName] as (context: object) => unknown;
    routes[method.toLowerCase() as 'get'](path, async (request, response) => {
      const caller = await admit(route, request, response);
      const context = { ...caller, ...validateInput(route, request), request, response };
      // A file is read only once the caller is known to be allowed.
      const file = route.maxFileBytes && {
        body: await readFile(request, response, route.maxFileBytes),
      };
      response.status(route.status ?? 200).type(route.contentType ?? 'json');
      const reply = await handler({ ...context, ...file });
      if (reply instanceof JsonText) await reply.sendTo(response);
      else response.send(route.contentType ? reply : JSON.stringify(reply ?? {}));
    });
  }

  const chargeOnly: RequestHandler = async (request, response, next) => {
    await admit({ access: 'anyone' }, request, response);
    next();
  };
  // Express answers OPTIONS and undecodable paths before any handler runs, so those are checked first.
  return Router()
    .use('/api/operator', async (request, _response, next) => {
      await requireOperator(proxyTrust.addressOf(request), tokenOf(request));
      next();
    })
    .use('/api', (request, response, next) =>
      request.method === 'OPTIONS' ? chargeOnly(request, response, next) : next(),
    )
    .use(routes)
    .use('/api/operator', noSuchRoute)
    .use('/api', chargeOnly, noSuchRoute);
}
