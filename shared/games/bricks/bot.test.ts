import { expect, test } from 'vitest';
import { BOT_LEVELS } from '../../engine/game.ts';
import { createRng, FIXED_SEED } from '../../engine/rng.ts';
import { selfPlay } from '../../engine/self-play.ts';
import { bricks } from './game.ts';
import { STANDARD } from './rules.ts';

function races(count, levels, raceTicks) {
  const rng = createRng(FIXED_SEED);
  const script = {
    rules: { ...STANDARD, raceTicks },
    loadouts: [{ kit: 'ammo' }, { kit: 'ammo' }],
    seed: FIXED_SEED,
  };
  return Array.from({ length: count }, () => selfPlay(bricks, script, levels, rng));
}
const winnersOf = (played) => played.map(({ simulation }) => simulation.outcome().winner);

test.each([
  ['normal', 'easy', 20],
  ['hard', 'normal', 4],
])('%s beats %s three times in four, or more', (stronger, weaker, count) => {
  const wins = winnersOf(races(count, [weaker, stronger], 1000)).filter((winner) => winner === 1);
  expect(wins.length).toBeGreaterThanOrEqual(0.75 * count);
});

test.each(BOT_LEVELS)('two %s bots send legal inputs, and do not always draw', (level) => {
  const played = races(3, [level, level], 250);
  expect(winnersOf(played)).not.toEqual([null, null, null]);
  const inputs = played.flatMap((race) => race.inputs);
  expect(inputs.filter(([, , input]) => !bricks.parseInput(input).ok)).toEqual([]);
});
