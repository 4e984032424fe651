// What a spectator costs its own node, and the node that runs the match.
import { createMany } from '../crowds/connections.ts';
import { connect } from '../crowds/muster-driver.ts';
import { cpuMsOf, residentKbOf } from './usage.ts';

const CROWD = 1000;
const CROWD_TICKS = 100;
const DECK = '1 3 4 6 D F G H';

const usageOf = ({ pid }) => ({ cpuMs: cpuMsOf(pid), residentKb: residentKbOf(pid) });

async function crowdCosts({ nodes, pairOn }) {
  const [leader, other] = nodes;
  const { ana, bob, matchId } = await pairOn(leader, leader, { game: 'towers', tickMs: 100 }, [
    DECK,
  ]);
  const empty = nodes.map(usageOf);
  await createMany(CROWD, async () => (await connect(other.url)).must('match:watch', { matchId }));
  await bob.must('match:submit', { matchId, loadout: DECK });
  for (const [seat, { socket }] of [ana, bob].entries()) {
    socket.on('snapshot', (_, seq, { sides }) => {
      const input = {
        card: sides[seat].hand[seq % 4],
        row: 1 + (seq % 20),
        column: seat ? 38 : 13,
      };
      socket.emit('match:input', { matchId, seq, input });
    });
  }
  await ana.tick(matchId, CROWD_TICKS);
  const before = nodes.map(usageOf);
  await ana.tick(matchId, 2 * CROWD_TICKS);
  const costs = nodes.map(usageOf).map(({ cpuMs, residentKb }, index) => ({
    'µs for a delivered snapshot': ((cpuMs - before[index].cpuMs) * 1000) / (CROWD * CROWD_TICKS),
    'KB for a spectator': Math.round((residentKb - empty[index].residentKb) / CROWD),
  }));
  const bytes = JSON.stringify({ ...ana.snapshots.at(-1).view, sides: [null, null] }).length;
  return { costs, bytes };
}

export async function measureSpectators(withCluster) {
  const { costs, bytes } = await withCluster(2, crowdCosts);
  console.log(`\n${CROWD} spectators of a Towers match, whose view had ${bytes} bytes at the end:`);
  console.table({ 'the leader, which runs it': costs[0], "the spectators' node": costs[1] });
  return [];
}
