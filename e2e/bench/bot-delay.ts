// Does the house bots' search delay a live battle? Compares its gaps beside easy and hard bots.
import { clientsFor } from '../../server/testing/client.ts';
import { AURAS } from '../../shared/games/armies/testing/armies.ts';
import { MUSTER_SERVER, withServer } from './server-process.ts';

const [CAMPAIGNS, TICK_MS, TICKS] = [20, 100, 200];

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
    counter.decisions += 1;
    const decision = turn.offer.armies[0];
    player.socket.emit('match:decide', { matchId, turn: turn.number, decision });
  });
  await begin();
}

const measure = (botLevel) =>
  withServer(MUSTER_SERVER, async ({ url }) => {
    const server = clientsFor(url);
    const counter = { decisions: 0 };
    for (let count = 0; count < (botLevel ? CAMPAIGNS : 0); count++)
      await keepBotBusy(server, botLevel, counter);
    const { ana, matchId } = await server.pair({ tickMs: TICK_MS }, [AURAS, AURAS]);
    const times = [];
    ana.socket.on('snapshot', () => times.push(performance.now()));
    await ana.tick(matchId, TICKS);
    server.closeClients();
    const longestGap = Math.max(...times.slice(1).map((time, index) => time - times[index]));
    return { decisions: counter.decisions, longestGap };
  });

const runs = {
  none: await measure(null),
  easy: await measure('easy'),
  hard: await measure('hard'),
};
console.table(
  Object.entries(runs).map(([bots, { decisions, longestGap }]) => ({
    bots,
    decisions,
    'longest gap, ms': Math.round(longestGap),
    'against none': Number((longestGap / runs.none.longestGap).toFixed(2)),
  })),
);
