import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '../../server/sdk/index.ts';
import { games } from '../../shared/index.ts';
import { CAMPAIGN, houseBotRival, HURRIED, playTurns } from './campaign-players.ts';
import { idle, isOneOf } from './support.ts';

const MAX_THINK_MS = 500;
const FAST = { game: 'armies', rules: 'budget', tickMs: 10 };
const LIVE = { game: 'towers', rules: { preset: 'standard', seconds: 10 }, tickMs: 10 };

/** All that the server has acknowledged to clients. The audit checks that none of it was lost. */
export class Acknowledged {
  /** By match and player: the last army that got an `ok`. */
  submissions = new Map();
  /** Every match that a client was told of, with the outcome if it was told one. */
  outcomes = new Map();
  /** Each input that a snapshot has shown to be applied, as `[matchId, seat, input]`. */
  inputs = [];
  /** A `TurnRecord` for each turn that a player was shown. */
  turns = [];
  contradictions = [];
  tournamentIds = [];
  players = [];

  /** When the server first sent each outcome, by its own clock. */
  sentAt = new Map();

  recordOutcome({ id, outcome, now }) {
    const before = this.outcomes.get(id);
    // Each player has a socket, so an older event may be read after the other's newer one.
    if (!outcome && now <= this.sentAt.get(id)) return;
    if (outcome && !before) this.sentAt.set(id, now);
    if (before && JSON.stringify(before) !== JSON.stringify(outcome)) this.contradictions.push(id);
    this.outcomes.set(id, before ?? outcome);
  }
}

/** Submits to every match that it finds itself in, through any number of crashes. */
async function player(url, name, rng, acknowledged) {
  const client = await connect(url, { name });
  acknowledged.players.push(client.player);
  const chosen = new Set();
  const play = async (match) => {
    const seat = client.seatIn(match);
    if (seat === undefined) return;
    if (match.phase === 'preparing' && !chosen.has(match.id)) {
      chosen.add(match.id);
      // Players take a moment, so that kills find matches in which only one has submitted.
      await sleep(rng.int(0, MAX_THINK_MS));
      // Some armies are replaced, so that an old one coming back would show.
      for (let count = rng.int(1, 2); count > 0; count--) {
        const loadout = games.find(match.game).value.bot.loadout(match.rules.values, rng, 'easy');
        await client.request('match:submit', { matchId: match.id, loadout });
        acknowledged.submissions.set(`${match.id} ${client.player.id}`, loadout);
      }
    } else if (match.phase === 'running' && match.quick && seat === match.id.charCodeAt(0) % 2) {
      // A quick match runs at a pace for people, so one side resigns.
      await client.request('match:leave', { matchId: match.id });
    }
  };
  client.socket.on('match', (match) => {
    acknowledged.recordOutcome(match);
    play(match).catch(isOneOf(['ERR_WRONG_PHASE', 'ERR_UNAVAILABLE']));
  });
  return client;
}

/** Deploys at random in its Towers battles, legally or not. */
function deployAtRandom(client, rng, acknowledged) {
  const sent = new Map();
  client.socket.on('snapshot', (matchId, _, { seq, sides }) => {
    if (sent.has(`${matchId} ${seq}`)) acknowledged.inputs.push(sent.get(`${matchId} ${seq}`));
    sent.delete(`${matchId} ${seq}`);
    if (rng.int(0, 4) > 0) return;
    const seat = sides.findIndex(Boolean);
    const input = { card: rng.pick(sides[seat].hand), row: rng.int(1, 20), column: rng.int(1, 50) };
    client
      .input(matchId, input)
      .then((numbered) => sent.set(`${matchId} ${numbered}`, [matchId, seat, input]))
      .catch(isOneOf(['ERR_WRONG_PHASE', 'ERR_UNAVAILABLE', 'ERR_RATE_LIMIT']));
  });
}

async function playFriendlies([host, guest], settings, rng, isOver) {
  while (!isOver()) {
    const made = await host
      .request('match:create', { bestOf: rng.pick([1, 1, 3]), ...settings })
      .catch(isOneOf(['ERR_UNAVAILABLE']));
    // An answer that was lost may have left a match waiting.
    await host.request('server:time', {}).catch(() => {});
    const waiting = [...host.matches.values()]
      .filter(({ phase }) => phase === 'waiting')
      .map(({ id }) => id);
    for (const matchId of new Set([...waiting, ...(made ? [made.matchId] : [])]))
      await guest.request('match:join', { matchId });
    await idle(guest);
  }
}

async function playQuickMatches(client, rng, isOver) {
  const settings = { game: 'armies' };
  while (!isOver()) {
    await client.request('queue:join', { ...settings, bestOf: rng.pick([1, 3]) });
    await client.until((resolve) => {
      const timer = setInterval(() => isOver() && done(), 100);
      const done = () => (clearInterval(timer), resolve());
      return { match: done, connect: done };
    });
    await idle(client);
  }
  await client.request('queue:leave', settings);
}

async function runTournaments(host, entrants, settings, rng, acknowledged, isOver) {
  const retryUntilAvailable = async (name, body) => {
    for (;;) {
      const reply = await host.request(name, body).catch(isOneOf(['ERR_UNAVAILABLE']));
      if (reply) return reply;
    }
  };
  do {
    const format = rng.pick(['single', 'double', 'round-robin', 'swiss']);
    const { tournamentId } = await retryUntilAvailable('tournament:create', {
      ...settings,
      name: 'Chaos',
      format,
      breakSeconds: 0,
    });
    acknowledged.tournamentIds.push(tournamentId);
    for (const entrant of entrants) await entrant.request('tournament:join', { tournamentId });
    await retryUntilAvailable('tournament:start', { tournamentId }).catch(
      isOneOf(['ERR_WRONG_PHASE']),
    );
    await host.until((resolve, reject) => {
      const look = ({ id, phase }) => id === tournamentId && phase === 'finished' && resolve();
      const ask = () =>
        void host
          .request('tournament:watch', { tournamentId })
          .then(({ tournament }) => look(tournament), reject);
      ask();
      return { tournament: look, connect: ask };
    });
  } while (!isOver());
}

/**
 * Connects seven pairs of friends (for Armies, Towers and Campaign), four players who use the queue,
 * one who plays house bots, and the entrants and hosts of tournaments of Armies and of Campaign.
 * `play` resolves when all their matches have ended.
 */
export async function connectPlayers(url, rngFor, acknowledged) {
  const group = (kind, count) =>
    Promise.all(
      Array.from({ length: count }, (_, n) => player(url, `${kind} ${n}`, rngFor(), acknowledged)),
    );
  const [friendClients, rivals, entrants, campaigners, hosts] = [
    await group('Friend', 14),
    await group('Rival', 4),
    await group('Entrant', 5),
    await group('Campaigner', 3),
    await group('Host', 2),
  ];
  const challenger = await houseBotRival(url, rngFor(), acknowledged);
  for (const client of friendClients.slice(4, 6)) deployAtRandom(client, rngFor(), acknowledged);
  for (const client of [...friendClients.slice(6), ...campaigners])
    playTurns(client, rngFor(), acknowledged);
  return {
    everyone: [
      ...friendClients,
      ...rivals,
      ...entrants,
      ...campaigners,
      ...hosts,
      challenger.client,
    ],
    play: async (isOver) => {
      // Even a short run must give the audit a missed turn to check.
      const hasMissedTurn = () => acknowledged.turns.some(({ wasMissed }) => wasMissed);
      await Promise.all([
        ...[FAST, FAST, LIVE, CAMPAIGN].map((settings, pair) =>
          playFriendlies(friendClients.slice(2 * pair), settings, rngFor(), isOver),
        ),
        ...[4, 5, 6].map((pair) =>
          playFriendlies(
            friendClients.slice(2 * pair),
            HURRIED,
            rngFor(),
            () => isOver() && hasMissedTurn(),
          ),
        ),
        ...rivals.map((client) => playQuickMatches(client, rngFor(), isOver)),
        challenger.play(isOver),
        runTournaments(hosts[0], entrants, FAST, rngFor(), acknowledged, isOver),
        runTournaments(hosts[1], campaigners, CAMPAIGN, rngFor(), acknowledged, isOver),
      ]);
      await Promise.all([...rivals, ...entrants, ...campaigners].map(idle));
    },
  };
}
