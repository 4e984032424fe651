// Measures how long a battle pauses when the leader stops, and what a spectator costs its node.
import { readFileSync } from 'node:fs';
import { AURAS } from '../../shared/games/armies/testing/armies.ts';
import { leaderAmong, startCluster } from '../cluster/nodes.ts';
import { startPostgres, startRedis } from '../cluster/services.ts';

const ROUNDS = 5;
const CROWD = 1000;
const CROWD_TICKS = 100;
const TICK_MS = 100;
/** Linux counts processor time in hundredths of a second. */
const MS_PER_JIFFY = 10;

const cleanUps = [];
const onEnd = (cleanUp) => cleanUps.push(cleanUp);
const nextTick = (client) => new Promise((resolve) => client.socket.once('snapshot', resolve));

async function longestGaps(services, signal) {
  const cluster = await startCluster(services, 2, onEnd);
  let [leader, other] = cluster.nodes;
  const gaps = [];
  while (gaps.length < ROUNDS) {
    const { ana, matchId } = await other.pair({ tickMs: TICK_MS }, [AURAS, AURAS]);
    await ana.tick(matchId, 5);
    const times = [performance.now()];
    ana.socket.on('snapshot', () => times.push(performance.now()));
    leader.signal(signal);
    await leaderAmong([other]);
    await nextTick(ana);
    gaps.push(Math.round(Math.max(...times.slice(1).map((time, index) => time - times[index]))));
    await ana.must('match:leave', { matchId });
    await leader.kill();
    [leader, other] = [other, await cluster.add()];
  }
  await Promise.all([other.kill(), leader.kill()]);
  return gaps.sort((a, b) => a - b);
}

function usageOf({ pid }) {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  const residentKb = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
  return { cpuMs: (Number(stat[11]) + Number(stat[12])) * MS_PER_JIFFY, residentKb };
}

async function crowdCosts(services) {
  const { nodes } = await startCluster(services, 2, onEnd, ['--no-limits']);
  const [leader, other] = nodes;
  const deck = '1 3 4 6 D F G H';
  const { ana, bob, matchId } = await leader.pair({ game: 'towers' }, [deck]);
  const empty = nodes.map(usageOf);
  for (let count = 0; count < CROWD; count++) {
    const watcher = await other.connect();
    await watcher.must('match:watch', { matchId });
    watcher.socket.offAny();
  }
  await bob.must('match:submit', { matchId, loadout: deck });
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
  const bytes = JSON.stringify({ ...ana.snapshots.at(-1).view, sides: [null, null] }).length;
  console.log(`A spectator's view had ${bytes} bytes at the end.`);
  return nodes.map(usageOf).map(({ cpuMs, residentKb }, index) => ({
    node: index === 0 ? 'the leader' : "the spectators'",
    'µs for a delivered snapshot': ((cpuMs - before[index].cpuMs) * 1000) / (CROWD * CROWD_TICKS),
    'KB for a spectator': Math.round((residentKb - empty[index].residentKb) / CROWD),
  }));
}

const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
try {
  for (const signal of ['SIGKILL', 'SIGSTOP', 'SIGTERM']) {
    console.log(
      `${signal}, longest gap in ms: ${(await longestGaps({ postgres, redis }, signal)).join(' ')}`,
    );
  }
  console.table(await crowdCosts({ postgres, redis }));
} finally {
  await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
  await Promise.all([postgres.remove(), redis.stop()]);
}
