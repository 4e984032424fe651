import { expect, test } from 'vitest';
import { STATUS_OF_ERROR } from '../../shared/protocol/errors.ts';
import { httpRoutes } from '../../shared/protocol/http-routes.ts';
import { socketRequests } from '../../shared/protocol/socket-requests.ts';
import { STRONG, submitPending, WEAK } from '../features/tournaments/testing/live-tournament.ts';
import { NO_LIMITS } from '../lib/limits.ts';
import { OPERATOR, testServer } from '../testing/server.ts';
import { pageRoutes } from './http/pages.ts';
import { createSite } from './http/site.ts';
import {
  ANYONE,
  callExample,
  ORGANISER,
  PLAYERS,
  REQUESTS,
  ROLES,
  ROUTES,
  setScene,
} from './testing/endpoints.ts';

/** The roles that the server admits. Each role starts from a scene that no other has changed. */
async function whoMay(name, attempt, expected) {
  const needs = { hasSeason: name.includes('season') };
  const server = await testServer({ limits: NO_LIMITS });
  let scene = await setScene(server, needs);
  const admitted = new Set();
  for (const role of ROLES.toSorted((a, b) => expected.includes(a) - expected.includes(b))) {
    if (admitted.size > 0 && expected !== ANYONE) scene = await setScene(server, needs);
    if (await attempt(server, scene, role)) admitted.add(role);
  }
  return ROLES.filter((role) => admitted.has(role));
}

/** The roles that get past each kind of `access`. A handler may reject some of them. */
const ROLES_WITH_ACCESS = {
  anyone: ANYONE,
  'optional-player': ANYONE,
  player: PLAYERS,
  organiser: ORGANISER,
  'season-organiser': ORGANISER,
  operator: [],
};

/** The error that a descriptor's `access` promises a role, if any. */
function accessError({ access }, role) {
  if (ROLES_WITH_ACCESS[access].includes(role)) return undefined;
  return role === 'spectator' || access === 'operator' ? 'ERR_UNAUTHORIZED' : 'ERR_FORBIDDEN';
}

const routesIn = (router) =>
  router.stack.flatMap(({ route, handle }) => {
    if (route)
      return Object.keys(route.methods).map((method) => `${method.toUpperCase()} ${route.path}`);
    return handle.stack ? routesIn(handle) : [];
  });

test('the tables name every request and every route', async () => {
  expect(Object.keys(REQUESTS).sort()).toEqual(Object.keys(socketRequests).sort());
  expect(Object.keys(ROUTES).sort()).toEqual(Object.keys(httpRoutes).sort());

  const { services } = await testServer();
  const pages = routesIn(pageRoutes());
  const served = routesIn(createSite(services, { operatorKey: OPERATOR.token }).router);
  // Express does not tell where a router is mounted.
  const withoutPrefix = (name) => name.replace(/ \/api(\/operator)?/, ' ');
  expect(
    served
      .filter((name) => !pages.includes(name))
      .map(withoutPrefix)
      .sort(),
  ).toEqual(Object.keys(ROUTES).map(withoutPrefix).sort());
});

test("each descriptor's access is the strictest that admits the roles in the tables", () => {
  const descriptors = { ...socketRequests, ...httpRoutes };
  for (const [name, [allowed]] of Object.entries({ ...REQUESTS, ...ROUTES })) {
    const strictest = [ORGANISER, PLAYERS, ANYONE].find((roles) =>
      allowed.every((role) => roles.includes(role)),
    );
    if (allowed.length > 0)
      expect(ROLES_WITH_ACCESS[descriptors[name].access], name).toBe(strictest);
  }
});

test.each(Object.entries(socketRequests))('%s', async (name, descriptor) => {
  const [allowed, bodyFor] = REQUESTS[name];
  const attempt = async (_, scene, role) => {
    const { error } = await scene.clients[role].ask(name, bodyFor(scene));
    expect(error?.code ?? 'ok').toMatch(
      /^(ok|ERR_(UNAUTHORIZED|FORBIDDEN|WRONG_PHASE))$|^ERR_BAD_REQUEST$/,
    );
    if (error?.code === 'ERR_BAD_REQUEST') expect(error.message).toContain('takes no input');
    const promised = accessError(descriptor, role);
    if (promised) expect(error?.code).toBe(promised);
    return !['ERR_UNAUTHORIZED', 'ERR_FORBIDDEN'].includes(error?.code);
  };
  expect(await whoMay(name, attempt, allowed)).toEqual(allowed);
});

test.each(Object.entries(httpRoutes))('%s', async (name, descriptor) => {
  const [allowed] = ROUTES[name];
  const attempt = async (server, scene, role) => {
    const statusFor = async (caller) => (await callExample(server, scene, name, caller)).status;
    const status = await statusFor(scene.clients[role].player);
    expect([200, 201, 401, 403, 404]).toContain(status);
    const promised = accessError(descriptor, role);
    if (promised) expect(status).toBe(STATUS_OF_ERROR[promised]);
    if (role === ROLES.at(-1) && descriptor.access === 'operator')
      expect(await statusFor(OPERATOR)).toBe(200);
    if (role === 'spectator' && descriptor.access === 'optional-player')
      expect(await statusFor({ token: 'wrong' })).toBe(401);
    return status < 400;
  };
  expect(await whoMay(name, attempt, allowed)).toEqual(allowed);
});

test('a private match or tournament appears in no list that another player can get', async () => {
  const server = await testServer();
  const { clients, tournamentId, matchId, pastId, ownerId } = await setScene(server);
  await Promise.all([submitPending(clients.owner, STRONG), submitPending(clients.opponent, WEAK)]);
  const { stranger } = clients;
  await stranger.must('lobby:watch', {});
  await stranger.must('match:create', { game: 'armies' });
  await stranger.until(() => stranger.last('lobby')?.open.length === 1);
  const routes = [
    `players/${ownerId}`,
    `players/${ownerId}/matches`,
    'me/tournaments',
    'leaderboards/armies',
  ];
  const lists = await Promise.all(routes.map((route) => server.read(route, stranger.player)));
  expect(JSON.stringify([lists, stranger.events])).not.toMatch(
    new RegExp([tournamentId, matchId, pastId].join('|')),
  );
});
