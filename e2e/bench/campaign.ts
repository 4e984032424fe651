import { parseArgs } from 'node:util';
import { BOT_LEVELS } from '../../shared/engine/game.ts';
import { SEATS } from '../../shared/engine/seat.ts';
import {
  houseBot,
  isWonFromBehind,
  NEWCOMER,
  playPairing,
  shareOf,
  throwingTwo,
} from '../../shared/games/armies/campaign/bot/testing/self-play.ts';
import { STANDARD } from '../../shared/games/armies/campaign/rules.ts';
import { winsIn } from '../../shared/games/armies/campaign/state.ts';
import { quantile } from './crowds/statistics.ts';

/** Over 500 campaigns, even seats differ by this much about once in 40 runs. */
const WIDEST_SEAT_GAP = 0.1;
const [FEWEST_FROM_BEHIND, MOST_DRAWN] = [0.35, 0.03];

const { values: options } = parseArgs({
  options: {
    campaigns: { type: 'string', default: '500' },
    // Any text gives other campaigns.
    seed: { type: 'string', default: '' },
  },
});
const count = Number(options.campaigns);
if (!Number.isInteger(count) || count < 1) {
  console.error('Usage: campaign.ts [--campaigns N] [--seed TEXT]');
  process.exit(2);
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const decisionMs = Object.fromEntries(BOT_LEVELS.map((level) => [level, []]));

/** Counts processor time, which other programs on the machine affect little. */
function timedBot(level) {
  const { open, decide } = houseBot(level);
  return {
    open,
    decide(...args) {
      const before = process.cpuUsage();
      const army = decide(...args);
      const { user, system } = process.cpuUsage(before);
      decisionMs[level].push((user + system) / 1000);
      return army;
    },
  };
}

const [easy, normal, hard] = BOT_LEVELS.map(timedBot);

const CONTESTS = [
  ['newcomer against easy', NEWCOMER, easy, 'over 50%', (won) => won > 0.5],
  ['normal against easy', normal, easy, 'at least 75%', (won) => won >= 0.75],
  ['hard against normal', hard, normal, 'at least 60%', (won) => won >= 0.6],
  ['normal, throwing two battles', throwingTwo(normal), normal, 'under 50%', (won) => won < 0.5],
  ['hard, throwing two battles', throwingTwo(hard), hard, 'under 50%', (won) => won < 0.5],
];

function report(label, figure, goal = '', isMet = true) {
  console.log(`  ${label.padEnd(34)}${String(figure).padEnd(18)}${goal}`.trimEnd());
  if (isMet) return;
  console.error(`Missed: ${label}, ${goal}`);
  process.exitCode = 1;
}

/** Fills `battles` with each one's rounds, and its time from the reveal to the deciding round. */
function battleRecorder(battles) {
  let elapsedMs = 0;
  return (simulation) => {
    const { battle, round, results, market } = simulation.view('all');
    if (market) return;
    if (round === 0) elapsedMs = 0;
    if (results.length === battle) battles.push({ rounds: round, seconds: elapsedMs / 1000 });
    elapsedMs += simulation.nextTickMs();
  };
}

const hadDecidingBattle = ({ results }) =>
  winsIn(results.slice(0, -1)).every((wins) => wins === STANDARD.wins - 1);

function measureEquals(name, bot) {
  console.log(`\n${count} campaigns between ${name} bots`);
  const battles = [];
  const played = playPairing(bot, bot, count, `${name} ${options.seed}`, battleRecorder(battles));
  const seats = SEATS.map((seat) => shareOf(played, ({ winner }) => winner === seat));
  const areEven = Math.abs(seats[0] - seats[1]) <= WIDEST_SEAT_GAP;
  report('won by player 1 / player 2', seats.map(percent).join(' / '), 'within 10 points', areEven);
  const behind = shareOf(played, isWonFromBehind);
  report('won from behind', percent(behind), 'at least 35%', behind >= FEWEST_FROM_BEHIND);
  const drawn = shareOf(played, ({ winner }) => winner === null);
  report('drawn', percent(drawn), 'under 3%', drawn < MOST_DRAWN);
  report('with a deciding battle', percent(shareOf(played, hadDecidingBattle)));
  report('battles, mean', (battles.length / count).toFixed(1));
  for (const unit of ['rounds', 'seconds']) {
    const values = battles.map((battle) => battle[unit]);
    report(`${unit}, median / longest`, quantiles(values, [0.5, 1]));
  }
}

const quantiles = (values, shares) =>
  shares.map((share) => Number(quantile(values, share).toFixed(1))).join(' / ');

console.log(`Won by the first, in ${count} campaigns each with the seats alternating`);
for (const [label, first, second, goal, isMet] of CONTESTS) {
  const played = playPairing(first, second, count, `${label} ${options.seed}`);
  const won = shareOf(played, ({ firstWon }) => firstWon);
  report(label, percent(won), goal, isMet(won));
}
measureEquals('normal', normal);
measureEquals('hard', hard);
console.log('\nMilliseconds for a decision, median / 99th percentile');
for (const level of BOT_LEVELS) report(level, quantiles(decisionMs[level], [0.5, 0.99]));
