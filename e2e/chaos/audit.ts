import { isDeepStrictEqual } from 'node:util';
import { afterResult, UNRATED } from '../../server/features/ratings/glicko.ts';
import { games, simulate, verifyReplay } from '../../shared/index.ts';

async function auditMatches(server, acknowledged, problems) {
  const matches = new Map();
  for (const [id, told] of acknowledged.outcomes) {
    const match = await server.match(id);
    if (match.phase === 'waiting') continue;
    if (match.phase !== 'finished') {
      problems.push(`match ${id} is ${match.phase ?? 'lost'}`);
      continue;
    }
    const replay = await server.read(`matches/${id}/replay`);
    matches.set(id, { ...match, replay });
    if (told && !isDeepStrictEqual(told, match.outcome))
      problems.push(`match ${id} changed its result`);
    const rerun = verifyReplay(replay, games);
    if (!rerun.ok) problems.push(`match ${id}: ${rerun.error.message}`);
  }
  for (const [key, loadout] of acknowledged.submissions) {
    const [id, playerId] = key.split(' ');
    const match = matches.get(id);
    const fought =
      match?.replay.loadouts?.[match.seats.findIndex((seat) => seat.playerId === playerId)];
    if (!isDeepStrictEqual(fought, loadout))
      problems.push(`an acknowledged loadout did not fight in match ${id}`);
  }
  for (const [id, ...applied] of acknowledged.inputs) {
    const isLogged = ([, ...logged]) => isDeepStrictEqual(logged, applied);
    if (!matches.get(id)?.replay.inputs.some(isLogged))
      problems.push(`an input that was seen to be applied is missing from match ${id}`);
  }
  return matches;
}

/** By number, each turn of a replay with its offer and the decisions that counted. */
function turnsIn(replay) {
  const turns = new Map();
  const script = { ...replay, rules: replay.rules.values };
  simulate(games.findFor(replay).value, script, replay.ticks, (simulation) => {
    const turn = simulation.turn();
    if (!turn) return;
    const inputs = replay.inputs.filter(([tick]) => tick === simulation.tick + 1);
    const decisions = new Map(inputs.map(([, seat, decision]) => [seat, decision]));
    turns.set(turn.number, { offer: turn.offer, decisions });
  });
  return turns;
}

function auditTurns(acknowledged, matches, problems) {
  const campaigns = [...matches.values()].filter(({ game }) => game === 'campaign');
  const played = new Map(campaigns.map(({ id, replay }) => [id, turnsIn(replay)]));
  const audited = new Set();
  for (const { matchId, number, seat, offer, kind, possible } of acknowledged.turns) {
    const place = `seat ${seat} in turn ${number} of match ${matchId}`;
    if (audited.has(place)) problems.push(`${place} was asked twice`);
    audited.add(place);
    const turn = played.get(matchId)?.get(number);
    if (!isDeepStrictEqual(turn?.offer, offer))
      problems.push(`${place} was shown an offer that is not in the replay`);
    if (!possible.some((army) => isDeepStrictEqual(army, turn?.decisions.get(seat))))
      problems.push(`${place} did not fight with its ${kind}`);
  }
  const decisions = acknowledged.turns.filter(({ kind }) => kind === 'decision').length;
  return {
    campaigns: campaigns.length,
    campaignsAgainstBots: campaigns.filter(({ seats }) => seats.some(({ bot }) => bot)).length,
    decisions,
    missedTurns: acknowledged.turns.length - decisions,
  };
}

/** Works every rating out again from the results, in the order in which they were stored. */
async function auditRatings(server, matches, problems) {
  const rated = [...matches.values()]
    .filter((match) => match.rated)
    .sort((a, b) => a.replay.endedAt - b.replay.endedAt);
  const ratings = new Map();
  for (const { seats, outcome, replay } of rated) {
    const before = seats.map(({ playerId }) => ratings.get(playerId) ?? UNRATED);
    seats.forEach(({ playerId }, seat) => {
      const isWalkover = replay.concession?.reason === 'forfeit';
      const after = afterResult(before, seat, { ...outcome, isWalkover, now: replay.endedAt });
      if (after) ratings.set(playerId, after);
    });
  }
  const stored = (await server.read('leaderboards/armies')).players;
  const summary = (id, { rating, wins, draws, losses }) =>
    `${id} ${Math.round(rating)} ${wins}-${draws}-${losses}`;
  const [expected, actual] = [
    [...ratings].map((each) => summary(...each)),
    stored.map((each) => summary(each.id, each)),
  ];
  if (!isDeepStrictEqual(expected.sort(), actual.sort()))
    problems.push(`ratings are ${actual}, but the results give ${expected}`);
  return rated.length;
}

async function auditTournaments(server, acknowledged, matches, problems) {
  for (const id of acknowledged.tournamentIds) {
    const { phase, pairings } = await server.read(`tournaments/${id}`);
    const listed = pairings.flatMap(({ matchIds }) => matchIds);
    const played = [...matches.values()]
      .filter(({ tournamentId }) => tournamentId === id)
      .map((match) => match.id);
    if (phase !== 'finished') problems.push(`tournament ${id} is ${phase}`);
    if (!isDeepStrictEqual(listed.sort(), played.sort()))
      problems.push(`tournament ${id} lost or doubled a match`);
    for (const pairing of pairings) {
      const wins = [0, 1].map(
        (seat) =>
          pairing.matchIds.filter((each) => matches.get(each)?.outcome.winner === seat).length,
      );
      if (!isDeepStrictEqual(wins, pairing.wins))
        problems.push(`tournament ${id} miscounted ${pairing.id}`);
    }
  }
}

export async function audit(server, acknowledged) {
  // A result may have been stored while none of its players was listening.
  for (const { id } of acknowledged.players) {
    for (let before = ''; before !== null;) {
      const { matches, next } = await server.read(
        `players/${id}/matches${before && `?before=${before}`}`,
      );
      for (const match of matches) acknowledged.recordOutcome(match);
      before = next;
    }
  }
  const problems = acknowledged.contradictions.map((id) => `match ${id} was given two results`);
  const matches = await auditMatches(server, acknowledged, problems);
  const turnCounts = auditTurns(acknowledged, matches, problems);
  const ratedMatches = await auditRatings(server, matches, problems);
  await auditTournaments(server, acknowledged, matches, problems);
  const counts = {
    matches: matches.size,
    submissions: acknowledged.submissions.size,
    inputs: acknowledged.inputs.length,
    ...turnCounts,
    ratedMatches,
    tournaments: acknowledged.tournamentIds.length,
  };
  return { problems, counts };
}
