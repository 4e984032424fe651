import { parseArgs } from 'node:util';
import { BOT_LEVELS } from '../../shared/engine/game.ts';
import { SEATS } from '../../shared/engine/seat.ts';
import { PRESETS } from '../../shared/games/towers/rules.ts';
import {
  equalDuels,
  holderScore,
  houseBot,
  RANDOM_PLAYER,
  record,
  shareOf,
  withRandomDeck,
} from '../../shared/games/towers/testing/duels.ts';

const [NEW_CARDS, LOWEST, HIGHEST, GOAL_AGAINST_RANDOM] = ['DEFGH', 0.4, 0.6, 0.8];
const [WIDEST_SEAT_GAP, MOST_DRAWN] = [0.05, 0.05];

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
    // The two equal bots of the first table.
    level: { type: 'string', default: 'normal' },
    'own-decks': { type: 'boolean', default: false },
    // Any text gives other games.
    seed: { type: 'string', default: '' },
  },
});
const [games, duels] = [Number(options.games), Number(options.duels)];

const percent = (share) => `${(100 * share).toFixed(0)}%`;
const tenths = (share) => `${(100 * share).toFixed(1)}%`;
const playerNamed = (name) => (name === 'random' ? RANDOM_PLAYER : houseBot(name));

function miss(goal) {
  console.error(`Missed: ${goal}`);
  process.exitCode = 1;
}

function measureSeats(rules, results) {
  const [first, second, drawn] = [0, 1, null].map((winner) => shareOf(results, winner));
  console.log(
    `  Player 1 won ${tenths(first)}, player 2 won ${tenths(second)}, ${tenths(drawn)} drawn`,
  );
  const endings = [...new Set(results.map(({ reason }) => reason))].sort().map((reason) => {
    return `${reason} ${percent(results.filter((each) => each.reason === reason).length / games)}`;
  });
  console.log(`  Ended by ${endings.join(', ')}`);
  if (rules.edition !== 'fair') return;
  if (Math.abs(first - second) > WIDEST_SEAT_GAP) miss('the seats’ shares are within 5 points');
  if (drawn > MOST_DRAWN) miss('at most 5% are drawn');
}

function measureCards(rules, results) {
  for (const { code, type } of rules.cards) {
    const held = holderScore(results, code);
    console.log(
      `  ${code} ${type.padEnd(20)} ${held.games > 0 ? percent(held.score) : '–'} of ${held.games}`,
    );
    const isTuned = rules.edition === 'fair' || NEW_CARDS.includes(code);
    if (isTuned && (held.score < LOWEST || held.score > HIGHEST)) miss(`${type} scores 40% to 60%`);
  }
}

function measureEqualBots(rules) {
  const { level, 'own-decks': hasOwnDecks, seed } = options;
  console.log(
    `${games} games between ${level} bots with ${hasOwnDecks ? 'their own' : 'random'} decks`,
  );
  const results = equalDuels(rules, (hasOwnDecks ? houseBot : withRandomDeck)(level), games, seed);
  measureSeats(rules, results);
  measureCards(rules, results);
}

function measureLevels(rules) {
  console.log(`Won / drawn / lost (0:0) as player 1, then as player 2, in ${duels} games each`);
  for (const [name, opponent] of PAIRINGS) {
    const records = SEATS.map((seat) =>
      record(rules, playerNamed(name), playerNamed(opponent), seat, duels, options.seed),
    );
    const cells = records.map(({ won, drawn, lost, blank }) =>
      `${[won, drawn, lost].map(percent).join(' / ')} (${percent(blank)})`.padEnd(26),
    );
    console.log(`  ${`${name} against ${opponent}`.padEnd(24)}${cells.join('').trimEnd()}`);
    const isWeak = records.some(({ won }) => won < GOAL_AGAINST_RANDOM);
    if (name === 'normal' && opponent === 'random' && isWeak)
      miss('normal beats random play 80% of the time');
    const isNextLevel = opponent !== 'random' && name !== opponent;
    if (rules.edition === 'fair' && isNextLevel && records.some(({ won }) => won <= 0.5))
      miss(`${name} beats ${opponent} from either seat`);
  }
}

const areCounts = [games, duels].every((count) => Number.isInteger(count) && count >= 0);
const arePresets = options.preset.every((name) => Object.hasOwn(PRESETS, name));
if (!areCounts || !arePresets || !BOT_LEVELS.includes(options.level)) {
  console.error(
    'Usage: balance.ts [--preset fair|standard|classic] [--games N] [--duels N] [--level easy|normal|hard] [--own-decks] [--seed TEXT]',
  );
  process.exit(2);
}
for (const name of options.preset) {
  console.log(`\nTowers, ${name} rules`);
  if (games > 0) measureEqualBots(PRESETS[name]);
  if (duels > 0) measureLevels(PRESETS[name]);
}
