// Finds how many matches a server admits, and what becomes of them when it is asked for more.
import { setTimeout as sleep } from 'node:timers/promises';
import { createRng, FIXED_SEED } from '../../../shared/engine/rng.ts';
import { withServer } from '../server-process.ts';
import { closeAll, createMany } from './connections.ts';
import { PlayingPair } from './playing-pair.ts';

const LOADOUTS = 25;
/** The crowd grows by this many pairs at a time. */
const STEP = 100;
/** With their 9,000 sockets, near the `ulimit -n` that the benchmark asks for. */
const MAX_PAIRS = 4500;
const FILLING_MS = 28_000;
/** Covers the requests of a burst, and the countdown. */
const BURST_MS = 8000;
const TOURNAMENT_TIMEOUT_MS = 20_000;

class Crowd {
  rng = createRng(FIXED_SEED);
  totals = { dueMs: 0, tookMs: 0, refusals: 0 };
  pairs = [];
  isOver = false;

  constructor(game, server) {
    Object.assign(this, { game, server, rules: game.presets[game.competitivePreset] });
    this.loadouts = Array.from({ length: LOADOUTS }, () =>
      game.bot.loadout(this.rules, this.rng, 'easy'),
    );
  }

  count(state) {
    return this.pairs.filter((pair) => pair.state === state).length;
  }

  connect(count) {
    return createMany(count, () => PlayingPair.connect(this.server.url, this));
  }

  /** They all ask for a match at once. */
  async add(count) {
    for (const pair of await this.connect(count)) {
      this.pairs.push(pair);
      pair.keepPlaying();
    }
  }

  /** Adds pairs whenever few are waiting for room. */
  async fill() {
    const endsAt = performance.now() + FILLING_MS;
    while (performance.now() < endsAt) {
      if (this.count('refused') < STEP && this.pairs.length < MAX_PAIRS) await this.add(STEP);
      else await sleep(200);
    }
  }

  async measure(seconds) {
    const before = { ...this.totals, cpu: await this.server.cpu(), at: performance.now() };
    const loop = performance.eventLoopUtilization();
    await sleep(seconds * 1000);
    const since = (name) => this.totals[name] - before[name];
    return {
      admitted: this.count('admitted'),
      refused: this.count('refused'),
      pace: (100 * since('dueMs')) / since('tookMs'),
      corePercent: ((await this.server.cpu()) - before.cpu) / (performance.now() - before.at) / 10,
      generatorPercent: 100 * performance.eventLoopUtilization(loop).utilization,
    };
  }

  stop() {
    this.isOver = true;
    for (const pair of this.pairs) pair.stop();
  }
}

/** The seconds from the start of a tournament to the first snapshot of its match. */
async function timeTournament(crowd) {
  const [{ players }] = await crowd.connect(1);
  const [ana] = players;
  const settings = { name: 'Final', game: crowd.game.id, format: 'swiss', rounds: 1 };
  const { tournamentId } = await ana.must('tournament:create', settings);
  for (const player of players) await player.must('tournament:join', { tournamentId });
  const beganAt = performance.now();
  const ticked = new Promise((resolve) => (ana.onSnapshot = () => resolve(performance.now())));
  const { tournament } = await ana.must('tournament:start', { tournamentId });
  const { matchId } = tournament.pairings[0].live;
  for (const player of players)
    await player.must('match:submit', { matchId, loadout: crowd.loadouts[0] });
  const timeout = sleep(TOURNAMENT_TIMEOUT_MS, Infinity, { ref: false });
  return ((await Promise.race([ticked, timeout])) - beganAt) / 1000;
}

export async function runCeiling({ game }, _driver, server, seconds) {
  const crowd = new Crowd(game, server);
  await crowd.fill();
  const figures = await crowd.measure(seconds);
  crowd.stop();
  return figures;
}

/** First on a server that has been filled step by step, and then in one burst on an idle one. */
export async function runOverload({ game }, driver, idleServer, seconds) {
  const filled = await withServer(driver.server, async (server) => {
    const crowd = new Crowd(game, server);
    await crowd.fill();
    const capacity = crowd.count('admitted');
    const [figures] = await Promise.all([
      crowd.measure(BURST_MS / 1000 + seconds),
      crowd.add(2 * capacity - crowd.pairs.length),
    ]);
    const tournamentSeconds = await timeTournament(crowd);
    crowd.stop();
    if (closeAll() > 0) throw new Error('connections were lost');
    return { capacity, asked: crowd.pairs.length, ...figures, tournamentSeconds };
  });

  const crowd = new Crowd(game, idleServer);
  await crowd.add(filled.asked);
  const { admitted, pace } = await crowd.measure(BURST_MS / 1000 + seconds);
  crowd.stop();
  return { ...filled, burstAdmitted: admitted, burstPace: pace };
}
