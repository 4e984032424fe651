// How long battles pause when a node fails or stops: its own, and those of the other nodes.
import { setTimeout as sleep } from 'node:timers/promises';
import { shardOf } from '../../../server/lib/shards.ts';
import { createRng, FIXED_SEED } from '../../../shared/engine/rng.ts';
import { balanced, leaderAmong, portsByShard } from '../../cluster/nodes.ts';
import { createMany } from '../crowds/connections.ts';
import { Battle, TICK_MS } from './battle.ts';

const BATTLES_OF_EACH_GAME = 30;
const QUIET_MS = 2000;
/** The other nodes may still be loading the last shards. */
const AFTERMATH_MS = 500;
const GIVE_UP_MS = 20_000;
const MAX_PAUSE_MS = 3000;
const FAULTS = { killed: 'SIGKILL', frozen: 'SIGSTOP', stopped: 'SIGTERM' };

async function untilTicking(battles) {
  const since = performance.now();
  while (battles.some(({ hasEnded, snapshotAt }) => !hasEnded && snapshotAt < since)) {
    if (performance.now() > since + GIVE_UP_MS) throw new Error('a battle did not go on');
    await sleep(20);
  }
}

const ofGame = (battles, id) => battles.filter(({ game }) => game === id);

function longestGap(battles) {
  if (battles.length === 0) throw new Error('there was no battle to measure');
  return Math.round(Math.max(...battles.map((battle) => battle.takeLongestGap())));
}

/** The players are on the other nodes, so that the time to reconnect is no part of a gap. */
async function gapsOfFault({ database }, battles, victim, survivors, signal) {
  const ports = await portsByShard(database);
  const own = battles.filter(({ id }) => ports.get(shardOf(id)) === victim.port);
  const others = battles.filter((battle) => !own.includes(battle));
  await untilTicking(battles);
  longestGap(battles);
  await sleep(QUIET_MS);
  const quiet = longestGap(battles);
  victim.signal(signal);
  await balanced(database, survivors);
  // A battle with live input counts down first, so that its players can get ready.
  await untilTicking(ofGame(own, 'armies'));
  await sleep(AFTERMATH_MS);
  return {
    'its Armies': longestGap(ofGame(own, 'armies')),
    "others' Armies": longestGap(ofGame(others, 'armies')),
    "others' Towers": longestGap(ofGame(others, 'towers')),
    'all, just before': quiet,
  };
}

async function gapsOfEachFault(cluster) {
  const rng = createRng(FIXED_SEED);
  const [rows, started] = [{}, []];
  let { nodes } = cluster;
  for (const [fault, signal] of Object.entries(FAULTS)) {
    for (const role of ['leader', 'other node']) {
      const leader = await leaderAmong(nodes);
      // The oldest that does not lead.
      const victim = role === 'leader' ? leader : nodes.find((node) => node !== leader);
      const survivors = nodes.filter((node) => node !== victim);
      const battles = started.filter(({ hasEnded }) => !hasEnded);
      await Promise.all(battles.map((battle) => battle.keepOn(survivors, rng)));
      for (const game of ['towers', 'armies']) {
        const missing = BATTLES_OF_EACH_GAME - ofGame(battles, game).length;
        const added = await createMany(missing, () => new Battle(game).start(survivors, rng));
        for (const list of [started, battles]) list.push(...added);
      }
      rows[`${fault} ${role}`] = await gapsOfFault(cluster, battles, victim, survivors, signal);
      await victim.kill();
      nodes = [...survivors, await cluster.add()];
      await balanced(cluster.database, nodes);
    }
  }
  for (const battle of started) battle.stop();
  return rows;
}

export async function measureGaps(withCluster) {
  const rows = await withCluster(3, gapsOfEachFault);
  console.log(
    `\n${BATTLES_OF_EACH_GAME} battles each of Armies and Towers on three nodes, with a tick of ${TICK_MS} ms. Longest gap between snapshots, ms:`,
  );
  console.table(rows);
  const longest = (...columns) =>
    Math.max(...Object.values(rows).flatMap((row) => columns.map((column) => row[column])));
  return [
    ['Longest gap in the Armies battles of a lost node, ms', longest('its Armies'), MAX_PAUSE_MS],
    // A battle has paused if it is a whole tick later than in quiet times.
    [
      "Longest gap in the other nodes' battles, ms",
      longest("others' Armies", "others' Towers"),
      longest('all, just before') + TICK_MS,
    ],
  ];
}
