import { parseArgs } from 'node:util';
import { addDays } from '../../server/features/puzzles/calendar.ts';
import { fight } from '../../shared/games/armies/fight.ts';
import { ITEMS } from '../../shared/games/armies/items.ts';
import { COURSE } from '../../shared/games/armies/puzzles/course.ts';
import { dailyPuzzle } from '../../shared/games/armies/puzzles/daily.ts';
import { solve } from '../../shared/games/armies/puzzles/solve.ts';
import { armiesByStars, difficultyOf } from '../../shared/games/armies/puzzles/testing/figures.ts';

const { values: options } = parseArgs({
  options: {
    from: { type: 'string', default: '2027-01-01' },
    days: { type: 'string', default: '365' },
    // Counting wins plays every army of a market, so only each nth day is counted.
    'count-every': { type: 'string', default: '7' },
  },
});

const rounded = (value) => Number(value.toFixed(1));
const sum = (values) => values.reduce((total, value) => total + value, 0);
const itemsOf = ({ units }) => units.flatMap(({ items }) => items);

function searchFigures(puzzle) {
  const { tried, lineups } = solve(puzzle);
  return {
    par: puzzle.par,
    'lineups tried': tried,
    'par lineups': lineups.length,
    difficulty: rounded(difficultyOf(puzzle)),
    rounds: fight(puzzle.solution, puzzle.enemy).rounds,
  };
}

function winFigures(puzzle) {
  const counts = armiesByStars(puzzle);
  return {
    'two stars': counts[2],
    'one star': counts[1],
    '% that win': rounded(100 - (100 * counts[0]) / sum(counts)),
  };
}

/** The spread of each column. */
function summarise(rows) {
  const spreads = Object.keys(rows[0]).map((column) => {
    const values = rows.map((row) => row[column]).sort((a, b) => a - b);
    const [least, median, most] = [0, values.length >> 1, -1].map((n) => rounded(values.at(n)));
    return [column, { least, median, mean: rounded(sum(values) / values.length), most }];
  });
  return Object.fromEntries(spreads);
}

console.log('The course');
console.table(
  Object.fromEntries(
    COURSE.map((puzzle) => [puzzle.id, { ...searchFigures(puzzle), ...winFigures(puzzle) }]),
  ),
);

const days = Array.from({ length: Number(options.days) }, (_, day) => {
  const start = performance.now();
  return { puzzle: dailyPuzzle(addDays(options.from, day)), ms: performance.now() - start };
});
const dailies = days.map(({ puzzle }) => puzzle);
const counted = dailies.filter((_, day) => day % Number(options['count-every']) === 0);

console.log(`${days.length} daily puzzles from ${options.from}, with wins from ${counted.length}`);
console.table({
  ...summarise(days.map(({ puzzle, ms }) => ({ 'ms to generate': ms, ...searchFigures(puzzle) }))),
  ...summarise(counted.map(winFigures)),
});

const distinct = (describe) => new Set(dailies.map((each) => JSON.stringify(describe(each)))).size;
console.log('Different values among the daily puzzles');
console.table({
  pars: distinct(({ par }) => par),
  enemies: distinct(({ enemy }) => enemy.units.map(({ items }) => items)),
  markets: distinct(({ market }) => market),
  solutions: distinct(({ solution }) => solution),
});

console.log('Solutions that carry each item');
const carrying = (puzzles, name) =>
  puzzles.filter(({ solution }) => itemsOf(solution).includes(name)).length;
console.table(
  Object.fromEntries(
    ITEMS.map(({ name }) => [
      name,
      { course: carrying(COURSE, name), daily: carrying(dailies, name) },
    ]),
  ),
);
