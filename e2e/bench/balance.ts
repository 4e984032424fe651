import { parseArgs } from 'node:util';
import { SEATS } from '../../shared/engine/seat.ts';
import { PRESETS } from '../../shared/games/towers/rules.ts';
import {
  holderScore,
  houseBot,
  RANDOM_PLAYER,
  randomDeckDuels,
  record,
} from '../../shared/games/towers/testing/duels.ts';

const [NEW_CARDS, LOWEST, HIGHEST, GOAL_AGAINST_RANDOM] = ['DEFGH', 0.4, 0.6, 0.8];

const PAIRINGS = [
  ['easy', 'random'],
  ['normal', 'random'],
  ['hard', 'random'],
  ['normal', 'easy'],
  ['hard', 'normal'],
  ['normal', 'normal'],
];

const { values: options } = parseArgs({
  options: {
    preset: { type: 'string', multiple: true, default: Object.keys(PRESETS) },
    // Either count may be 0, which leaves its table out.
    games: { type: 'string', default: '1000' },
    duels: { type: 'string', default: '100' },
  },
});
const [games, duels] = [Number(options.games), Number(options.duels)];

const percent = (share) => `${(100 * share).toFixed(0)}%`;
const playerNamed = (name) => (name === 'random' ? RANDOM_PLAYER : houseBot(name));

function miss(goal) {
  console.error(`Missed: ${goal}`);
  process.exitCode = 1;
}

function measureCards(rules) {
  const results = randomDeckDuels(rules, games);
  const share = (winner) =>
    percent(results.filter((each) => each.winner === winner).length / games);
  console.log(
    `${games} games with random decks: player 1 won ${share(0)}, player 2 won ${share(1)}, ${share(null)} drawn`,
  );
  for (const { code, type } of rules.cards) {
    const held = holderScore(results, code);
    console.log(`  ${code} ${type.padEnd(20)} ${percent(held.score)} of ${held.games}`);
    const isFair = held.score >= LOWEST && held.score <= HIGHEST;
    if (NEW_CARDS.includes(code) && !isFair) miss(`${type} scores 40% to 60%`);
  }
}

function measureLevels(rules) {
  console.log(`Won / drawn / lost (0:0) as player 1, then as player 2, in ${duels} games each`);
  for (const [name, opponent] of PAIRINGS) {
    const records = SEATS.map((seat) =>
      record(rules, playerNamed(name), playerNamed(opponent), seat, duels),
    );
    const cells = records.map(({ won, drawn, lost, blank }) =>
      `${[won, drawn, lost].map(percent).join(' / ')} (${percent(blank)})`.padEnd(26),
    );
    console.log(`  ${`${name} against ${opponent}`.padEnd(24)}${cells.join('').trimEnd()}`);
    const isWeak = records.some(({ won }) => won < GOAL_AGAINST_RANDOM);
    if (name === 'normal' && opponent === 'random' && isWeak)
      miss('normal beats random play 80% of the time');
  }
}

const areCounts = [games, duels].every((count) => Number.isInteger(count) && count >= 0);
if (!areCounts || !options.preset.every((name) => Object.hasOwn(PRESETS, name))) {
  console.error('Usage: balance.ts [--preset standard|classic] [--games N] [--duels N]');
  process.exit(2);
}
for (const name of options.preset) {
  console.log(`\nTowers, ${name} rules`);
  if (games > 0) measureCards(PRESETS[name]);
  if (duels > 0) measureLevels(PRESETS[name]);
}
