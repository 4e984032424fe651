import { setTimeout as sleep } from 'node:timers/promises';
import { RATE_WINDOW_SECONDS } from '../../server/lib/limits.ts';
import { clientsFor } from '../../server/testing/client.ts';
import { NIKO, OLDO } from '../../shared/games/armies/testing/armies.ts';
import { MUSTER_SERVER, withServer } from './server-process.ts';

const [FIRST, HALFWAY, LAST] = [1000, 5500, 10_000];
const [AT_ONCE, MATCHES_PER_PAIR, GOAL] = [50, 10, 1.1];

/** New players each time, so that whatever is kept for a player would add up too. */
async function playSome(url) {
  const server = clientsFor(url);
  const [ana, bob, fan] = await Promise.all([
    server.player('Ana'),
    server.player('Bob'),
    server.connect(),
  ]);
  for (let count = 0; count < MATCHES_PER_PAIR; count++) {
    const { matchId } = await ana.must('match:create', { game: 'armies', tickMs: 10 });
    await Promise.all([
      bob.must('match:join', { matchId }),
      fan.must('match:watch', { matchId }),
      fan.must('chat:watch', { matchId }),
    ]);
    await Promise.all([
      ana.must('match:submit', { matchId, loadout: NIKO }),
      bob.must('match:submit', { matchId, loadout: OLDO }),
      bob.must('chat:emote', { matchId, emote: 'luck' }),
    ]);
    await fan.phase(matchId, 'finished');
  }
  server.closeClients();
}

await withServer(MUSTER_SERVER, async ({ url, memory }) => {
  const readings = {};
  for (let played = 0; played < LAST;) {
    await Promise.all(Array.from({ length: AT_ONCE }, () => playSome(url)));
    played += AT_ONCE * MATCHES_PER_PAIR;
    if (![FIRST, HALFWAY, LAST].includes(played)) continue;
    await sleep(RATE_WINDOW_SECONDS * 1000 + 500);
    readings[played] = await memory();
  }
  const row = (field) => ({
    ...Object.fromEntries(
      Object.entries(readings).map(([count, usage]) => [
        `MB after ${count}`,
        Number((usage[field] / 1e6).toFixed(1)),
      ]),
    ),
    ratio: Number((readings[LAST][field] / readings[FIRST][field]).toFixed(3)),
  });
  console.table({ heap: row('heapUsed'), resident: row('rss') });
  console.log(`The goal for the heap is at most ${GOAL}.`);
  process.exitCode = row('heapUsed').ratio <= GOAL ? 0 : 1;
});
