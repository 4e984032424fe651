// Do searches delay a live battle? Compares its gaps beside house bots, and beside new challenges.
import { clientsFor } from '../../server/testing/client.ts';
import { AURAS, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { MUSTER_SERVER, withServer } from './server-process.ts';

const [PLAYERS, TICK_MS, TICKS] = [20, 100, 200];

/** Plays campaigns against a bot, one after another, and never makes it wait. */
async function keepBotBusy(server, botLevel, counter) {
  const player = await server.player('Player');
  const begin = async () => {
    const terms = { game: 'campaign', opponent: 'bot', botLevel, tickMs: 30 };
    const { matchId } = await player.must('match:create', terms);
    await player.must('match:submit', { matchId, loadout: 'a axe\nb spear\nc rock' });
  };
  player.socket.on('match', ({ id: matchId, turn, outcome }) => {
    if (outcome) begin().catch(() => undefined);
    if (turn?.waitingFor.join() !== '0') return;
    counter.searches += 1;
    const decision = turn.offer.armies[0];
    player.socket.emit('match:decide', { matchId, turn: turn.number, decision });
  });
  await begin();
}

/** Makes one challenge after another, until the server stops. */
async function keepChallenging(server, counter) {
  const player = await server.register('Player');
  const loop = async () => {
    for (let number = 0; ; number++) {
      const body = { army: OLDO, name: `Challenge ${number}` };
      const { status } = await server.call('POST', 'puzzles/challenges', player, body);
      if (status === 201) counter.searches += 1;
    }
  };
  loop().catch(() => undefined);
}

const measure = (startLoad) =>
  withServer(MUSTER_SERVER, async ({ url }) => {
    const server = clientsFor(url);
    const counter = { searches: 0 };
    for (let count = 0; count < PLAYERS; count++) await startLoad?.(server, counter);
    const { ana, matchId } = await server.pair({ tickMs: TICK_MS }, [AURAS, AURAS]);
    const times = [];
    ana.socket.on('snapshot', () => times.push(performance.now()));
    await ana.tick(matchId, TICKS);
    server.closeClients();
    const longestGap = Math.max(...times.slice(1).map((time, index) => time - times[index]));
    return { searches: counter.searches, longestGap };
  });

const runs = {
  none: await measure(),
  'easy bots': await measure((server, counter) => keepBotBusy(server, 'easy', counter)),
  'hard bots': await measure((server, counter) => keepBotBusy(server, 'hard', counter)),
  challenges: await measure(keepChallenging),
};
console.table(
  Object.entries(runs).map(([beside, { searches, longestGap }]) => ({
    beside,
    searches,
    'longest gap, ms': Math.round(longestGap),
    'against none': Number((longestGap / runs.none.longestGap).toFixed(2)),
  })),
);
