// The work that only the leader does, and that more nodes therefore do not spread.
import { setTimeout as sleep } from 'node:timers/promises';
import { shardOf } from '../../../server/lib/shards.ts';
import { AURAS } from '../../../shared/games/armies/testing/armies.ts';
import { portsByShard } from '../../cluster/nodes.ts';
import { closeConnection, createMany } from '../crowds/connections.ts';
import { connect, register } from '../crowds/muster-driver.ts';
import { cpuMsOf } from './usage.ts';

const PLAYERS = 64;
/** Some work follows the reply. */
const SETTLE_MS = 200;

/** Each kind of work, with how often it is done. Work that makes a match returns its id. */
async function workloadsOn(url) {
  const players = await createMany(PLAYERS, async (index) => {
    const { token } = await register(url, `Player ${index}`);
    return connect(url, token);
  });
  const visitors = await createMany(PLAYERS, (index) => register(url, `Visitor ${index}`));
  const settings = { name: 'Cup', game: 'armies', format: 'swiss' };
  const { tournamentId } = await players[0].must('tournament:create', settings);
  for (const player of players) await player.must('tournament:join', { tournamentId });
  const { matchId: chatId } = await players[0].must('match:create', { game: 'armies' });

  const visit = async (_player, index) => {
    const connection = await connect(url, visitors[index % PLAYERS].token);
    await connection.must('server:time', {});
    closeConnection(connection);
  };
  const playMatch = async (ana, index) => {
    const bob = players[(index + 1) % PLAYERS];
    const { matchId } = await ana.must('match:create', { game: 'armies' });
    await bob.must('match:join', { matchId });
    for (const player of [ana, bob]) await player.must('match:submit', { matchId, loadout: AURAS });
    await bob.must('match:leave', { matchId });
    return matchId;
  };
  const say = async (player, index) => {
    await player.must('chat:say', { matchId: chatId, text: `Hi ${index}` });
  };
  const watch = async (player) => {
    await player.must('tournament:watch', { tournamentId });
  };
  const asNextPlayer = (work) => (index) => work(players[index % PLAYERS], index);
  return [
    ['a player connects and leaves', 1000, asNextPlayer(visit)],
    ['a match is made, begun and ended', 400, asNextPlayer(playMatch)],
    ['a chat message', 2000, asNextPlayer(say)],
    [`a request for a tournament of ${PLAYERS}`, 1000, asNextPlayer(watch)],
  ];
}

/** The clients are on the second node. The third shows what it costs just to run a share of the matches. */
async function leaderCosts({ nodes: [leader, gateway, third], database }) {
  const ports = await portsByShard(database);
  const rows = {};
  for (const [name, count, work] of await workloadsOn(gateway.url)) {
    // This compiles the code.
    await createMany(count / 2, work);
    await sleep(SETTLE_MS);
    const before = [leader, third].map(({ pid }) => cpuMsOf(pid));
    const matchIds = (await createMany(count, work)).filter(Boolean);
    await sleep(SETTLE_MS);
    const [leaderMs, thirdMs] = [leader, third].map(
      ({ pid }, index) => cpuMsOf(pid) - before[index],
    );
    const runBy = ({ port }) =>
      matchIds.filter((id) => ports.get(shardOf(id)) === port).length || 1;
    const eachMs = (leaderMs - (thirdMs * runBy(leader)) / runBy(third)) / count;
    rows[name] = {
      µs: Math.round(eachMs * 1000),
      'a second, on a whole core': Number((1000 / eachMs).toPrecision(2)),
    };
  }
  return rows;
}

export async function measureLeader(withCluster) {
  const rows = await withCluster(3, leaderCosts);
  console.log("\nThe leader's CPU, beyond that of any other node:");
  console.table(rows);
  return [];
}
