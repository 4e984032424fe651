// One example call of every endpoint, for the access test and the conformance test.
import { COURSE } from '../../../shared/games/armies/puzzles/course.ts';
import { seasonOn } from '../../features/seasons/testing/live-season.ts';
import {
  openTournament,
  pendingMatch,
  WEAK,
} from '../../features/tournaments/testing/live-tournament.ts';

// A spectator has no token. A stranger is a player with no part in the scene. The owner and the
// opponent have the seats of the scene's match, and the entrant plays elsewhere in its tournament.
// The organiser also has a season, of which the owner is a member.
export const ROLES = ['spectator', 'stranger', 'owner', 'opponent', 'entrant', 'organiser'];
export const ANYONE = ROLES;
export const PLAYERS = ROLES.slice(1);
const SEATED = ['owner', 'opponent'];
export const ORGANISER = ['organiser'];
const NOBODY = [];

const match = ({ matchId }) => ({ matchId });
const inTournament = (more) => (scene) => ({ tournamentId: scene.tournamentId, ...more });
const aboutOwner = (more) => (scene) => inTournament({ playerId: scene.ownerId, ...more })(scene);
const inSeason = (more) => (scene) => ({ seasonId: scene.seasonId, ...more });
const aboutMember = (more) => (scene) => inSeason({ memberId: scene.memberId, ...more })(scene);
const plain = (body) => () => body;

/** For each request: the roles that may send it, and its body in a scene. */
export const REQUESTS = {
  'match:create': [PLAYERS, plain({ game: 'armies' })],
  'match:join': [SEATED, match],
  'match:submit': [SEATED, (scene) => ({ ...match(scene), loadout: WEAK })],
  'match:input': [SEATED, (scene) => ({ ...match(scene), seq: 1, input: 1 })],
  'match:decide': [SEATED, (scene) => ({ ...match(scene), turn: 2, decision: WEAK })],
  'match:return': [SEATED, match],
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
  'tournament:break': [[...SEATED, 'entrant'], inTournament({ onBreak: true })],
  'tournament:predict': [
    ['stranger', 'entrant', 'organiser'],
    (scene) => inTournament({ pairingId: scene.pairingId, winnerId: scene.ownerId })(scene),
  ],
  'tournament:watch': [ANYONE, inTournament()],
  'tournament:unwatch': [ANYONE, inTournament()],
  'tournament:claim': [NOBODY, inTournament({ code: 'a guess' })],
  'tournament:edit': [ORGANISER, inTournament({ name: 'X' })],
  'tournament:start': [ORGANISER, inTournament()],
  'tournament:seed': [ORGANISER, inTournament({ seeding: 'random' })],
  'tournament:addBots': [ORGANISER, inTournament({ count: 1 })],
  'tournament:rename': [ORGANISER, aboutOwner({ name: 'X' })],
  'tournament:remove': [ORGANISER, aboutOwner()],
  'tournament:removePredictor': [ORGANISER, aboutOwner({ removed: true })],
  'tournament:reinstate': [ORGANISER, aboutOwner()],
  'tournament:seatCode': [ORGANISER, aboutOwner()],
  'tournament:addTime': [ORGANISER, inTournament({ seconds: 5 })],
  'tournament:pause': [ORGANISER, inTournament()],
  'tournament:resume': [ORGANISER, inTournament()],
  'tournament:feature': [ORGANISER, (scene) => inTournament(match(scene))(scene)],
  'tournament:hold': [ORGANISER, inTournament({ held: true })],
  'tournament:correct': [ORGANISER, inTournament({ pairingId: 'main-1-1', winnerId: null })],
  'tournament:end': [ORGANISER, inTournament()],
  'tournament:address': [ORGANISER, inTournament({ address: null })],
  'tournament:setLanguage': [ORGANISER, inTournament({ language: 'sk' })],
  'tournament:key': [ORGANISER, inTournament()],
  'tournament:clone': [ORGANISER, inTournament()],
  'tournament:rehearse': [ORGANISER, inTournament()],
  'tournament:delete': [ORGANISER, inTournament()],
  'season:create': [PLAYERS, plain({ name: 'X' })],
  'season:watch': [ANYONE, inSeason()],
  'season:unwatch': [ANYONE, inSeason()],
  'season:claim': [NOBODY, inSeason({ code: 'a guess' })],
  'season:card': [ANYONE, (scene) => inSeason({ code: scene.card })(scene)],
  'season:checkIn': [NOBODY, inSeason({ code: 'a guess' })],
  'season:ask': [PLAYERS, aboutMember()],
  'season:confirm': [
    ORGANISER,
    (scene) => aboutMember({ playerId: scene.ownerId, confirmed: true })(scene),
  ],
  'season:edit': [ORGANISER, inSeason({ counted: 3 })],
  'season:nextNight': [ORGANISER, inSeason()],
  'season:enrol': [ORGANISER, (scene) => inSeason({ playerId: scene.ownerId })(scene)],
  'season:editMember': [ORGANISER, aboutMember({ team: 'X' })],
  'season:merge': [
    ORGANISER,
    (scene) => inSeason({ memberId: scene.otherMemberId, intoId: scene.memberId })(scene),
  ],
  'season:removeMember': [ORGANISER, aboutMember()],
  'season:replaceCards': [ORGANISER, (scene) => inSeason({ memberIds: [scene.memberId] })(scene)],
  'season:close': [ORGANISER, inSeason({ closed: false })],
  'season:key': [ORGANISER, inSeason()],
  'season:delete': [ORGANISER, inSeason()],
};

/** For each route: the roles that may call it, the scene's field for its parameter, and its body. */
export const ROUTES = {
  'GET /healthz': [ANYONE],
  'GET /metrics': [NOBODY],
  'GET /api/openapi.json': [ANYONE],
  'GET /api/asyncapi.json': [ANYONE],
  'GET /api/server': [ANYONE],
  'GET /api/games': [ANYONE],
  'GET /api/matches/:id': [ANYONE, 'matchId'],
  'GET /api/matches/:id/replay': [ANYONE, 'pastId'],
  'GET /api/matches/:id/transcript': [ANYONE, 'pastId'],
  'GET /api/matches/:id/place': [ANYONE, 'pastId'],
  'POST /api/players': [ANYONE, null, { name: 'X' }],
  'POST /api/players/recover': [NOBODY, null, { code: 'a guess' }],
  'GET /api/players/:id': [ANYONE, 'ownerId'],
  'GET /api/players/:id/matches': [ANYONE, 'ownerId'],
  'GET /api/players/:id/placings': [ANYONE, 'ownerId'],
  'GET /api/leaderboards/:game': [ANYONE, 'game'],
  'GET /api/high-scores/:game': [ANYONE, 'soloGame'],
  'GET /api/me': [PLAYERS],
  'PATCH /api/me': [PLAYERS, null, { name: 'X' }],
  'DELETE /api/me': [PLAYERS],
  'GET /api/me/recovery-code': [PLAYERS],
  'POST /api/me/recovery-code': [PLAYERS],
  'GET /api/me/results': [PLAYERS],
  'GET /api/me/loadouts': [PLAYERS],
  'POST /api/me/loadouts': [PLAYERS, null, { game: 'armies', name: 'X', loadout: WEAK }],
  'DELETE /api/me/loadouts/:id': [['owner'], 'loadoutId'],
  'GET /api/me/tournaments': [PLAYERS],
  'GET /api/me/puzzles': [PLAYERS],
  'GET /api/me/puzzles/:id': [PLAYERS, 'puzzleId'],
  'GET /api/puzzles': [ANYONE],
  'GET /api/puzzles/daily': [ANYONE],
  'GET /api/puzzles/:id': [ANYONE, 'puzzleId'],
  'GET /api/puzzles/:id/solution': [ANYONE, 'puzzleId'],
  'GET /api/puzzles/:id/standings': [ANYONE, 'dailyId'],
  'POST /api/puzzles/:id/attempts': [PLAYERS, 'puzzleId', { army: COURSE[0].solution }],
  'POST /api/puzzles/challenges': [PLAYERS, null, { army: WEAK }],
  'GET /api/tournaments': [ANYONE],
  'GET /api/tournaments/:id': [ANYONE, 'tournamentId'],
  'GET /api/tournaments/:id/picks': [PLAYERS, 'tournamentId'],
  'GET /api/tournaments/:id/pairings/:pairingId/head-to-head': [ANYONE, 'tournamentId'],
  'GET /api/tournaments/:id/highlights': [ANYONE, 'tournamentId'],
  'GET /api/tournaments/:id/snapshot': [ANYONE, 'tournamentId'],
  'GET /api/tournaments/:id/standings.csv': [ORGANISER, 'tournamentId'],
  'GET /api/tournaments/:id/export': [ORGANISER, 'tournamentId'],
  'GET /api/seasons/:id': [ANYONE, 'seasonId'],
  'GET /api/seasons/:id/membership': [PLAYERS, 'seasonId'],
  'GET /api/seasons/:id/roster': [ORGANISER, 'seasonId'],
  'POST /api/seasons/:id/roster': [ORGANISER, 'seasonId', 'Zoe'],
  'GET /api/seasons/:id/standings.csv': [ORGANISER, 'seasonId'],
  'GET /api/seasons/:id/export': [ORGANISER, 'seasonId'],
  'GET /api/players/:id/seasons': [ANYONE, 'ownerId'],
  'GET /api/operator/overview': [NOBODY],
  'PUT /api/operator/players/:id/mute': [NOBODY, 'ownerId', { minutes: 1 }],
  'DELETE /api/operator/players/:id/mute': [NOBODY, 'ownerId'],
  'PUT /api/operator/players/:id/ban': [NOBODY, 'ownerId', {}],
  'DELETE /api/operator/players/:id/ban': [NOBODY, 'ownerId'],
  'DELETE /api/operator/matches/:id': [NOBODY, 'matchId'],
  'DELETE /api/operator/tournaments/:id': [NOBODY, 'tournamentId'],
  'PUT /api/operator/announcement': [NOBODY, null, { text: 'X' }],
  'DELETE /api/operator/announcement': [NOBODY],
};

async function addSeason(server, organiser, member) {
  const { seasonId } = await organiser.must('season:create', { name: 'League' });
  const season = seasonOn(server, organiser, seasonId);
  await season.upload('Ana\nBob');
  const [{ memberId, card }, other] = (await season.roster()).members;
  await member.must('season:checkIn', { seasonId, code: card });
  return { seasonId, memberId, card, otherMemberId: other.memberId };
}

/** A private round robin in its first round, and a private match that its owner has played before. */
export async function setScene(server, { hasSeason = true } = {}) {
  const settings = { format: 'round-robin', private: true, tickMs: 5000 };
  const { organiser, players, tournamentId, asOrganiser } = await openTournament(
    server,
    [...'ABCD'],
    settings,
  );
  const { pairings } = (await asOrganiser('start')).tournament;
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
    ...(hasSeason && (await addSeason(server, organiser, owner))),
    ...{
      tournamentId,
      matchId,
      pairingId: pairings.find(({ matchIds }) => matchIds.includes(matchId)).id,
      pastId: past.matchId,
      ownerId: owner.player.id,
      loadoutId: saved.body.id,
      puzzleId: COURSE[0].id,
      dailyId: 'daily',
      game: 'armies',
      soloGame: 'bricks',
    },
  };
}

/** Makes the example call of a route as a player, as the operator, or without a token. */
export function callExample(server, scene, name, caller) {
  const [method, path] = name.split(' ');
  const [, parameter, body] = ROUTES[name];
  const headers = {
    'Content-Type': 'application/json',
    ...(caller && { Authorization: `Bearer ${caller.token}` }),
  };
  const url =
    server.url + path.replace(/:\w+/, scene[parameter]).replace(':pairingId', scene.pairingId);
  return fetch(url, {
    method,
    headers,
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
}
