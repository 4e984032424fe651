import { expect, test } from 'vitest';
import { socketRequests } from '../../shared/protocol/socket-requests.ts';
import { apiRoutes } from './http/api.ts';
import { operatorRoutes } from './http/operator-routes.ts';
import { NO_LIMITS } from '../lib/limits.ts';
import { OPERATOR, testServer } from '../testing/server.ts';
import {
  openTournament,
  pendingMatch,
  STRONG,
  submitPending,
  WEAK,
} from '../features/tournaments/testing/live-tournament.ts';

// A spectator has no player and a stranger has one. The owner and the opponent sit in the match
// in question, and the entrant plays elsewhere in its tournament.
const ROLES = ['spectator', 'stranger', 'owner', 'opponent', 'entrant', 'organiser'];
const ANYONE = ROLES;
const PLAYERS = ROLES.slice(1);
const SEATED = ['owner', 'opponent'];
const ORGANISER = ['organiser'];
const NOBODY = [];

const match = ({ matchId }) => ({ matchId });
const inTournament = (more) => (scene) => ({ tournamentId: scene.tournamentId, ...more });
const aboutOwner = (more) => (scene) => inTournament({ playerId: scene.ownerId, ...more })(scene);
const plain = (body) => () => body;

const REQUESTS = {
  'match:create': [PLAYERS, plain({ game: 'armies' })],
  'match:join': [SEATED, match],
  'match:submit': [SEATED, (scene) => ({ ...match(scene), loadout: WEAK })],
  'match:input': [SEATED, (scene) => ({ ...match(scene), seq: 1, input: 1 })],
  'match:leave': [SEATED, match],
  'match:rematch': [SEATED, ({ pastId }) => ({ matchId: pastId })],
  'match:decline': [NOBODY, match],
  'match:pause': [NOBODY, match],
  'match:resume': [NOBODY, match],
  'draft:save': [SEATED, (scene) => ({ ...match(scene), loadout: WEAK })],
  'match:watch': [ANYONE, match],
  'match:unwatch': [ANYONE, match],
  'lobby:watch': [ANYONE, plain({})],
  'lobby:unwatch': [ANYONE, plain({})],
  'queue:join': [PLAYERS, plain({ game: 'armies' })],
  'queue:leave': [PLAYERS, plain({ game: 'armies' })],
  'chat:watch': [ANYONE, match],
  'chat:unwatch': [ANYONE, match],
  'chat:say': [PLAYERS, (scene) => ({ ...match(scene), text: 'Hi' })],
  'chat:emote': [PLAYERS, (scene) => ({ ...match(scene), emote: 'gg' })],
  'server:time': [ANYONE, plain({})],
  'tournament:create': [PLAYERS, plain({ name: 'X', game: 'armies', format: 'swiss' })],
  'tournament:join': [PLAYERS, inTournament()],
  'tournament:leave': [[...SEATED, 'entrant'], inTournament()],
  'tournament:watch': [ANYONE, inTournament()],
  'tournament:unwatch': [ANYONE, inTournament()],
  'tournament:claim': [NOBODY, inTournament({ code: 'a guess' })],
  'tournament:edit': [ORGANISER, inTournament({ name: 'X' })],
  'tournament:start': [ORGANISER, inTournament()],
  'tournament:seed': [ORGANISER, inTournament({ seeding: 'random' })],
  'tournament:addBots': [ORGANISER, inTournament({ count: 1 })],
  'tournament:rename': [ORGANISER, aboutOwner({ name: 'X' })],
  'tournament:remove': [ORGANISER, aboutOwner()],
  'tournament:reinstate': [ORGANISER, aboutOwner()],
  'tournament:seatCode': [ORGANISER, aboutOwner()],
  'tournament:addTime': [ORGANISER, inTournament({ seconds: 5 })],
  'tournament:pause': [ORGANISER, inTournament()],
  'tournament:resume': [ORGANISER, inTournament()],
  'tournament:correct': [ORGANISER, inTournament({ pairingId: 'main-1-1', winnerId: null })],
  'tournament:end': [ORGANISER, inTournament()],
  'tournament:address': [ORGANISER, inTournament({ address: null })],
  'tournament:key': [ORGANISER, inTournament()],
  'tournament:clone': [ORGANISER, inTournament()],
  'tournament:rehearse': [ORGANISER, inTournament()],
  'tournament:delete': [ORGANISER, inTournament()],
};

/** Who may, what stands for the route's parameter, and the body. */
const ROUTES = {
  'GET /server': [ANYONE],
  'GET /games': [ANYONE],
  'GET /matches/:id': [ANYONE, 'matchId'],
  'GET /matches/:id/replay': [ANYONE, 'pastId'],
  'GET /matches/:id/transcript': [ANYONE, 'pastId'],
  'GET /matches/:id/place': [ANYONE, 'pastId'],
  'POST /players': [ANYONE, null, { name: 'X' }],
  'POST /players/recover': [NOBODY, null, { code: 'a guess' }],
  'GET /players/:id': [ANYONE, 'ownerId'],
  'GET /players/:id/matches': [ANYONE, 'ownerId'],
  'GET /leaderboards/:game': [ANYONE, 'game'],
  'GET /high-scores/:game': [ANYONE, 'soloGame'],
  'GET /me': [PLAYERS],
  'PATCH /me': [PLAYERS, null, { name: 'X' }],
  'DELETE /me': [PLAYERS],
  'GET /me/recovery-code': [PLAYERS],
  'POST /me/recovery-code': [PLAYERS],
  'GET /me/results': [PLAYERS],
  'GET /me/loadouts': [PLAYERS],
  'POST /me/loadouts': [PLAYERS, null, { game: 'armies', name: 'X', loadout: WEAK }],
  'DELETE /me/loadouts/:id': [['owner'], 'loadoutId'],
  'GET /me/tournaments': [PLAYERS],
  'GET /tournaments/:id': [ANYONE, 'tournamentId'],
  'GET /tournaments/:id/standings.csv': [ORGANISER, 'tournamentId'],
  'GET /tournaments/:id/export': [ORGANISER, 'tournamentId'],
  'GET /operator/overview': [NOBODY],
  'PUT /operator/players/:id/mute': [NOBODY, 'ownerId', { minutes: 1 }],
  'DELETE /operator/players/:id/mute': [NOBODY, 'ownerId'],
  'PUT /operator/players/:id/ban': [NOBODY, 'ownerId', {}],
  'DELETE /operator/players/:id/ban': [NOBODY, 'ownerId'],
  'DELETE /operator/matches/:id': [NOBODY, 'matchId'],
  'DELETE /operator/tournaments/:id': [NOBODY, 'tournamentId'],
  'PUT /operator/announcement': [NOBODY, null, { text: 'X' }],
  'DELETE /operator/announcement': [NOBODY],
};

/** A private round robin in its first round, and a private match that its owner has played before. */
async function setScene(server) {
  const terms = { format: 'round-robin', private: true, tickMs: 5000 };
  const { organiser, players, tournamentId, asOrganiser } = await openTournament(
    server,
    [...'ABCD'],
    terms,
  );
  await asOrganiser('start');
  const { id: matchId, seats } = await pendingMatch(players[0]);
  const [owner, opponent] = seats.map(({ playerId }) =>
    players.find(({ player }) => player.id === playerId),
  );
  const entrant = players.find((each) => each !== owner && each !== opponent);
  const past = await owner.must('match:create', { game: 'armies', private: true });
  await opponent.must('match:join', { matchId: past.matchId, invite: past.invite });
  for (const each of [owner, opponent])
    await each.must('match:submit', { matchId: past.matchId, loadout: WEAK });
  await owner.must('match:leave', { matchId: past.matchId });
  const saved = await server.call('POST', 'me/loadouts', owner.player, {
    game: 'armies',
    name: 'Mine',
    loadout: WEAK,
  });
  return {
    clients: {
      spectator: await server.connect(),
      stranger: await server.player('S'),
      owner,
      opponent,
      entrant,
      organiser,
    },
    ...{
      tournamentId,
      matchId,
      pastId: past.matchId,
      ownerId: owner.player.id,
      loadoutId: saved.body.id,
      game: 'armies',
      soloGame: 'bricks',
    },
  };
}

/** Gives those who were not turned away. Each of them starts from a scene that nobody has changed. */
async function whoMay(attempt, expected) {
  const server = await testServer({ limits: NO_LIMITS });
  let scene = await setScene(server);
  const admitted = new Set();
  for (const role of ROLES.toSorted((a, b) => expected.includes(a) - expected.includes(b))) {
    if (admitted.size > 0 && expected !== ANYONE) scene = await setScene(server);
    if (await attempt(server, scene, scene.clients[role])) admitted.add(role);
  }
  return ROLES.filter((role) => admitted.has(role));
}

const routesIn = (router, prefix = '') =>
  router.stack.flatMap(({ route, handle }) => {
    if (route)
      return Object.keys(route.methods).map(
        (method) => `${method.toUpperCase()} ${prefix}${route.path}`,
      );
    return handle.stack ? routesIn(handle, prefix) : [];
  });

test('the tables name every request and every route', async () => {
  const { services } = await testServer();
  expect(Object.keys(REQUESTS).sort()).toEqual(Object.keys(socketRequests).sort());
  const routes = [
    ...routesIn(apiRoutes(services)),
    ...routesIn(operatorRoutes(services), '/operator'),
  ];
  expect(Object.keys(ROUTES).sort()).toEqual(routes.sort());
});

test.each(Object.entries(REQUESTS))('%s', async (name, [allowed, bodyFor]) => {
  const attempt = async (_, scene, client) => {
    const { error } = await client.ask(name, bodyFor(scene));
    expect(error?.code ?? 'ok').toMatch(
      /^(ok|ERR_(UNAUTHORIZED|FORBIDDEN|WRONG_PHASE))$|^ERR_BAD_REQUEST$/,
    );
    if (error?.code === 'ERR_BAD_REQUEST') expect(error.message).toContain('takes no input');
    return !['ERR_UNAUTHORIZED', 'ERR_FORBIDDEN'].includes(error?.code);
  };
  expect(await whoMay(attempt, allowed)).toEqual(allowed);
});

test.each(Object.entries(ROUTES))('%s', async (line, [allowed, parameter, body]) => {
  const [method, route] = line.split(' ');
  const send = async (server, scene, player) => {
    const headers = {
      'Content-Type': 'application/json',
      ...(player && { Authorization: `Bearer ${player.token}` }),
    };
    const url = `${server.url}/api${route.replace(/:\w+/, scene[parameter])}`;
    return (await fetch(url, { method, headers, body: body && JSON.stringify(body) })).status;
  };
  const attempt = async (server, scene, client) => {
    const status = await send(server, scene, client.player);
    expect([200, 201, 401, 403, 404]).toContain(status);
    const isLastRefusal = route.startsWith('/operator') && client === scene.clients.organiser;
    if (isLastRefusal) expect(await send(server, scene, OPERATOR)).toBe(200);
    return status < 400;
  };
  expect(await whoMay(attempt, allowed)).toEqual(allowed);
});

test('a private match or tournament appears in no list that another can get', async () => {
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
