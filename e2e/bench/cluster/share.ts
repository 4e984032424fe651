// How evenly three nodes share the work of Towers, and what it costs to spread it.
import { runBattles } from '../crowds/battles.ts';
import { connect, muster, register } from '../crowds/muster-driver.ts';
import { WORKLOADS } from '../crowds/workloads.ts';
import { cpuMsOf, cpuMsWithChildren } from './usage.ts';

const SECONDS = 6;
const MAX_SHARE = 45;

/** Sends each connection to the next node, whichever runs its match. */
function driverFor(nodes) {
  let turn = 0;
  const nextUrl = () => nodes[turn++ % nodes.length].url;
  const newPlayer = async (name) => {
    const { token } = await register(nodes[0].url, name);
    return connect(nextUrl(), token);
  };
  const host = async (_url, { loadouts, ...settings }) => {
    const players = await Promise.all(['Ana', 'Bob'].map(newPlayer));
    const { matchId } = await players[0].must('match:create', settings);
    await players[1].must('match:join', { matchId });
    for (const player of players)
      player.input = (body) => player.must('match:input', { matchId, ...body });
    const submit = (seat) =>
      players[seat].must('match:submit', { matchId, loadout: loadouts[seat] });
    await submit(0);
    const watch = async () => {
      const connection = await connect(nextUrl());
      await connection.must('match:watch', { matchId });
      return connection;
    };
    return { matchId, players, watch, start: () => submit(1) };
  };
  return { host, decode: muster.decode };
}

/** Each process's CPU time, as a percentage of one core. */
async function loadOf({ nodes }, { postgres, redis }) {
  const readings = [];
  const cpu = () => {
    const services = [cpuMsWithChildren(postgres.pid()), cpuMsOf(redis.pid())];
    readings.push({
      at: performance.now(),
      cpuMs: [...services, ...nodes.map(({ pid }) => cpuMsOf(pid))],
    });
    return 0;
  };
  const { lateMs } = await runBattles(WORKLOADS.C(), driverFor(nodes), { cpu }, SECONDS);
  // As when a busy machine makes a node lose its lease.
  const logged = nodes.map(({ output }) => output.stderr).join('');
  if (logged) throw new Error(`the run does not count, since a node logged: ${logged}`);
  const [before, after] = readings;
  const [ofPostgres, ofRedis, ...ofNodes] = after.cpuMs.map(
    (cpuMs, index) => (100 * (cpuMs - before.cpuMs[index])) / (after.at - before.at),
  );
  const total = ofNodes.reduce((sum, each) => sum + each);
  return { ofPostgres, ofRedis, ofNodes, total, lateMs };
}

const rowOf = ({ ofPostgres, ofRedis, ofNodes, total, lateMs }) => ({
  'each node, the leader first': ofNodes.map((each) => each.toFixed(1)).join(', '),
  'all nodes': total.toFixed(1),
  PostgreSQL: ofPostgres.toFixed(1),
  Redis: ofRedis.toFixed(1),
  'p99 lateness, ms': lateMs.toFixed(0),
});

export async function measureShare(withCluster) {
  const [three, one] = [await withCluster(3, loadOf), await withCluster(1, loadOf)];
  console.log(`\n${WORKLOADS.C().title}. CPU in % of a core:`);
  console.table({ 'three nodes': rowOf(three), 'one node, without Redis': rowOf(one) });
  console.log(`Three nodes use ${(three.total / one.total).toFixed(2)} times the CPU of one.`);
  const share = (100 * Math.max(...three.ofNodes)) / three.total;
  return [["The busiest node's share of three nodes' CPU, %", share, MAX_SHARE]];
}
