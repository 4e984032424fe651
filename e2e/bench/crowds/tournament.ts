// Measures what one phone receives over a whole Swiss, as changes and as whole `tournament` events.
import { deepStrictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRng, FIXED_SEED } from '../../../shared/engine/rng.ts';
import { closeConnection, createMany } from './connections.ts';
import { connect, register } from './muster-driver.ts';
import { openPhone } from './phone.ts';

const MATCH = Buffer.from('42["match"');
const ITEMS = ['rock', 'sword', 'wand', 'fireball', 'cannon'];
/** In each round, of all entrants. */
const [SHARE_WHO_RECONNECT, SHARE_WHO_PREDICT] = [0.2, 0.5];
/** Longer than the server holds back a change. */
const SETTLE_MS = 5000;

async function until(holds) {
  while (!holds()) await sleep(50);
}

/** Returns a listener for `match` events, which presses Ready once in each match, after a while. */
function player(rng, thinkMs, submit) {
  const seen = new Set();
  return async ({ id: matchId, phase }) => {
    if (phase !== 'preparing' || seen.has(matchId)) return;
    seen.add(matchId);
    const loadout = [...'ABCD'].map((name) => `${name} ${rng.pick(ITEMS)}`).join('\n');
    await sleep(rng.int(0, thinkMs));
    await submit({ matchId, loadout });
  };
}

/** An entrant with a client of the release, so that whole events are paced as they were for a full room. */
async function crowdEntrant(url, index, rng, thinkMs) {
  const { token } = await register(url, `Entrant ${index + 1}`);
  // A connection that is closed never answers, so requests and reconnects take turns.
  let turn = Promise.resolve();
  let connection;
  const inTurn = (task) => {
    const result = turn.then(task);
    turn = result.catch(() => undefined);
    return result;
  };
  const must = (name, body) => inTurn(() => connection.must(name, body));
  const onMatch = player(rng, thinkMs, (body) => must('match:submit', body));
  const open = async () => {
    connection = await connect(url, token, (data) => {
      if (data.subarray(0, MATCH.length).equals(MATCH)) onMatch(JSON.parse(data.subarray(2))[1]);
    });
  };
  await open();
  const reconnect = () =>
    inTurn(async () => {
      closeConnection(connection);
      await sleep(thinkMs / 20);
      await open();
    });
  return { must, reconnect };
}

export async function runTournament({ entrants, watchers, rounds, thinkMs, tickMs }, _, { url }) {
  const rng = createRng(FIXED_SEED);
  const organiser = await connect(url, (await register(url, 'Organiser')).token);
  const { tournamentId } = await organiser.must('tournament:create', {
    ...{ name: 'Friday night', game: 'armies', rules: 'classic', format: 'swiss' },
    ...{ rounds, tickMs, breakSeconds: thinkMs / 20_000 },
  });
  const about = { tournamentId };
  const watcher = await openPhone(url, tournamentId);
  const entrant = await openPhone(url, tournamentId, (await register(url, 'Ana')).token);
  entrant.socket.on(
    'match',
    player(rng, thinkMs, (body) => entrant.socket.emitWithAck('match:submit', body)),
  );
  let wholeBytes = 0;
  await createMany(watchers, async (index) => {
    const connection = await connect(url);
    if (index === 0) connection.on('message', ({ length }) => (wholeBytes += length));
    await connection.must('tournament:watch', about);
  });

  const soon = (task) => sleep(rng.int(0, thinkMs)).then(task);
  await entrant.socket.emitWithAck('tournament:join', about);
  const crowd = await Promise.all(
    Array.from({ length: entrants - 1 }, (_, index) =>
      soon(async () => {
        const each = await crowdEntrant(url, index, rng, thinkMs);
        await each.must('tournament:join', about);
        return each;
      }),
    ),
  );
  const some = (share) => rng.shuffle(crowd).slice(0, share * entrants);
  const predict = async (each) => {
    const open = watcher.tournament.pairings.filter(({ live }) => live?.waitingFor.length);
    if (open.length === 0) return;
    const { id: pairingId, playerIds } = rng.pick(open);
    // It may be their own pairing, or have started by now.
    await each
      .must('tournament:predict', { ...about, pairingId, winnerId: rng.pick(playerIds) })
      .catch(() => undefined);
  };

  await organiser.must('tournament:start', about);
  const startedAt = performance.now();
  let latecomer;
  for (let round = 1; round <= rounds; round++) {
    await until(() => watcher.tournament.session >= round);
    if (round === rounds) latecomer = await openPhone(url, tournamentId);
    await Promise.all([
      ...some(SHARE_WHO_RECONNECT).map((each) => soon(each.reconnect)),
      ...some(SHARE_WHO_PREDICT).map((each) => soon(() => predict(each))),
      round % 2 === 0 &&
        soon(async () => {
          entrant.socket.disconnect();
          await sleep(thinkMs / 20);
          entrant.socket.connect();
        }),
    ]);
  }
  await until(() => watcher.tournament.phase === 'finished');
  const tookMs = performance.now() - startedAt;
  await sleep(SETTLE_MS);

  const final = await (await fetch(`${url}/api/tournaments/${tournamentId}`)).json();
  const phones = [watcher, entrant, latecomer];
  for (const { tournament, socket, link } of phones) {
    deepStrictEqual({ ...tournament, now: final.now }, final);
    socket.disconnect();
    link.close();
  }
  const watcherBytes = watcher.link.bytesReceived();
  const roomMegabits = (bytes) => (bytes * (entrants + watchers)) / tookMs / 125;
  return {
    minutes: tookMs / 60_000,
    watcherKb: watcherBytes / 1000,
    entrantKb: entrant.link.bytesReceived() / 1000,
    wholeKb: wholeBytes / 1000,
    wholeRatio: wholeBytes / watcherBytes,
    roomMegabits: roomMegabits(watcherBytes),
    wholeRoomMegabits: roomMegabits(wholeBytes),
    finalKb: JSON.stringify(final).length / 1000,
    loadMs: latecomer.loadMs,
    changeLateMs: watcher.lateMs,
    drops: phones.reduce((sum, { drops }) => sum + drops, 0),
  };
}
