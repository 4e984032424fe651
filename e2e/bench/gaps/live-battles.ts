// A process that only plays live battles and times their snapshots, so that the work of making the
// load cannot look like a gap. Each message asks for the longest gaps since the one before.
import { setTimeout as sleep } from 'node:timers/promises';
import { AURAS } from '../../../shared/games/armies/testing/armies.ts';
import { towersSettings } from '../crowds/match-settings.ts';
import { muster } from '../crowds/muster-driver.ts';

const TICK_MS = 100;
/** Of each game. They start at different times, so that a short stall cannot fall between ticks. */
const BATTLES = 5;
const SETTINGS = {
  armies: { game: 'armies', tickMs: TICK_MS, loadouts: [AURAS, AURAS] },
  towers: towersSettings(TICK_MS)[0],
};

const url = process.argv[2];
let longest = { armies: 0, towers: 0 };

/** The running battles, each with the time of its last snapshot. */
const running = new Set();

function noteGap({ game, lastAt }) {
  longest[game] = Math.max(longest[game], performance.now() - lastAt);
}

/** Resolves at its first snapshot. When a battle ends, another follows. */
async function play(game) {
  const { players, start } = await muster.host(url, SETTINGS[game]);
  const [player] = players;
  const battle = { game };
  let [begin, seq] = [undefined, 0];
  const hasBegun = new Promise((resolve) => (begin = resolve));
  player.onEvent = (data) =>
    data.includes('"phase":"finished"') && running.delete(battle) && play(game);
  player.onSnapshot = () => {
    if (running.has(battle)) noteGap(battle);
    running.add(Object.assign(battle, { lastAt: performance.now() }));
    begin();
    // The rules refuse it, but it is stored first, so every tick of Towers waits for the database.
    if (game === 'towers') player.input({ seq: ++seq, input: { card: '1', row: 0, column: 0 } });
  };
  await start();
  return hasBegun;
}

const battles = [];
for (const game of ['towers', 'armies']) {
  for (let count = 0; count < BATTLES; count++) {
    battles.push(play(game));
    await sleep(TICK_MS / BATTLES);
  }
}
await Promise.all(battles);
process.on('disconnect', () => process.exit());
process.on('message', () => {
  // One that still waits for its snapshot counts too.
  running.forEach(noteGap);
  process.send(longest);
  longest = { armies: 0, towers: 0 };
});
process.send('ready');
