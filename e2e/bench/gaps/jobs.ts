// The heavy jobs. Each resolves once the server has done it, and throws if any part is refused.
import { get } from 'node:http';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { OLDO } from '../../../shared/games/armies/testing/armies.ts';
import { MAX_ENTRANTS } from '../../../shared/tournaments/formats.ts';

/** How long the jobs last that have no end of their own. */
const LASTING_MS = 3000;
const PLAYERS = 20;
const MATCH = Buffer.from('42["match"');

const isMatch = (data) => data.subarray(0, MATCH.length).equals(MATCH);

/** Asks for compression as a browser does, but spends no CPU on reading the reply. */
async function download({ url, organiser }, path) {
  const response = await new Promise((resolve, reject) => {
    const headers = { 'Accept-Encoding': 'gzip', Authorization: `Bearer ${organiser.token}` };
    get(`${url}/api/${path}`, { headers }, resolve).on('error', reject);
  });
  if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}`);
  await finished(response.resume());
}

const downloadAll = (run, paths) => Promise.all(paths.map((path) => download(run, path)));

const openMatches = (run, ids) =>
  downloadAll(
    run,
    ids.flatMap((id) => [`matches/${id}`, `matches/${id}/replay`]),
  );

/** Until every entrant has been sent their match. */
const startRound = ({ organiser, entrants }, request, tournamentId) =>
  Promise.all([
    ...entrants.map(
      (entrant) =>
        new Promise((resolve) => (entrant.onEvent = (data) => isMatch(data) && resolve())),
    ),
    organiser.must(request, { tournamentId }),
  ]);

/** Has each of some players do a thing over and over. */
function repeatedly({ entrants }, task) {
  const until = performance.now() + LASTING_MS;
  const repeat = async (player) => {
    for (let number = 0; performance.now() < until; number++) await task(player, number);
  };
  return Promise.all(entrants.slice(0, PLAYERS).map(repeat));
}

/** A hard bot searches for a fighter in Arena, and for its first decision in a campaign. */
async function makeBotsSearch(connection) {
  const bot = { opponent: 'bot', botLevel: 'hard', tickMs: 30 };
  const duel = await connection.must('match:create', { game: 'arena', ...bot });
  await connection.must('match:leave', { matchId: duel.matchId });
  const { matchId } = await connection.must('match:create', { game: 'campaign', ...bot });
  const hasDecided = new Promise((resolve) => {
    connection.onEvent = (data) => {
      const match = isMatch(data) && JSON.parse(data.subarray(2))[1];
      if (match.id === matchId && match.turn?.waitingFor.join() === '0') resolve();
    };
  });
  await connection.must('match:submit', { matchId, loadout: 'a axe\nb spear\nc rock' });
  await hasDecided;
  await connection.must('match:leave', { matchId });
}

async function makeChallenge(url, { token }, number) {
  const response = await fetch(`${url}/api/puzzles/challenges`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` },
    body: JSON.stringify({ army: OLDO, name: `Challenge ${number}` }),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`a challenge was refused: ${text}`);
}

async function startBots({ organiser }) {
  const terms = { name: 'Bots', game: 'arena', format: 'double' };
  const { tournamentId } = await organiser.must('tournament:create', terms);
  await organiser.must('tournament:addBots', {
    tournamentId,
    count: MAX_ENTRANTS,
    botLevel: 'hard',
  });
  await organiser.must('tournament:start', { tournamentId });
  await organiser.must('tournament:delete', { tournamentId });
}

/** In the order in which they run. The first is what the others are compared with. */
export const JOBS = {
  None: () => sleep(LASTING_MS),
  '15 long Towers matches and their replays': (run) => openMatches(run, run.longMatchIds),
  'The most crowded match and its replay': (run) => openMatches(run, [run.crowdedMatchId]),
  'A Swiss of 256: round 1 starts': (run) => startRound(run, 'tournament:start', run.swissFirstId),
  'A Swiss of 256: round 8 starts': (run) => startRound(run, 'tournament:resume', run.swissLateId),
  'A Swiss of 256: ended in mid-round': ({ organiser, swissLateId }) =>
    organiser.must('tournament:end', { tournamentId: swissLateId }),
  '256 hard bots: a knockout starts': startBots,
  "Hard bots' searches for 20 players": (run) => repeatedly(run, makeBotsSearch),
  'Challenges by 20 players': (run) =>
    repeatedly(run, (player, number) => makeChallenge(run.url, player, number)),
  'Exports and highlights of 1,039 matches': (run) =>
    downloadAll(
      run,
      run.finishedTournamentIds.flatMap((id) =>
        ['export', 'highlights'].map((file) => `tournaments/${id}/${file}`),
      ),
    ),
  'The largest season: table, CSV and export': (run) =>
    downloadAll(
      run,
      ['', '/standings.csv', '/export'].map((file) => `seasons/${run.seasonId}${file}`),
    ),
};
