import { at } from '../../../engine/at.ts';
import { createRng, type Rng } from '../../../engine/rng.ts';
import type { Army } from '../army.ts';
import { fight } from '../fight.ts';
import { ITEMS } from '../items.ts';
import { MAX_UNITS } from '../rules.ts';
import { armyOf, carriedBy, type Lineup } from '../search/lineup.ts';
import { DAILY_NAMES, ENEMY_NAMES } from './daily-names.ts';
import { dailyId } from './daily-id.ts';
import { hasObviousSolution, obviousArmies } from './obvious.ts';
import { costOfArmy, MAX_MARKET_ITEMS, type Puzzle, type SolvedPuzzle } from './puzzle.ts';
import { solve } from './solve.ts';

// Any change here changes the puzzle of every date, and `daily.test.ts` pins a few to show it.

const MIN_ENEMY_UNITS = 3;
/** Keeps the search short, since it tries every army up to par. */
const MAX_PAR = 24;
const MAX_PAR_LINEUPS = 3;
const MIN_LINEUPS_PER_SOLUTION = 50;
const MIN_SOLUTION_UNITS = 2;
const MIN_SOLUTION_ITEMS = 3;
const MAX_ROUNDS = 45;

const choices = (text: string): string[][] => text.split(', ').map((unit) => unit.split(' '));

/** What an enemy may carry at each position. Short weapons at the back wait for their turn. */
const GEAR_BY_POSITION = [
  'sword, sword sword, sword dagger, sword shield, sword helmet, sword gloves, sword armor, ' +
    'spear shield, spear helmet, dagger dagger, dagger aura, armor shield, axe, hammer',
  'spear, spear spear, spear rock, spear gloves, spear shield, rock rock, axe, hammer, crossbow',
  'rock, rock rock, rock helmet, slingshot, crossbow, crossbow, fireball, wand',
  'crossbow, crossbow, crossbow, rock rock, spear, axe, fireball, cannon',
  'sword, sword dagger, spear, axe, hammer, crossbow, cannon',
].map(choices);

/** A market is dealt from these: one of every item, and a second of the cheap weapons. */
const STOCK = [
  ...ITEMS.map(({ name }) => name),
  ...['sword', 'spear', 'dagger', 'rock', 'axe', 'hammer', 'crossbow'],
];

/** Hashes the date, because the generator's first draws are alike for seeds that are alike. */
function seedOf(date: string): string {
  let hash = 0;
  const nextWord = (): string => {
    for (const character of date) {
      hash = Math.imul(hash ^ character.charCodeAt(0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    // Never zero, as a seed must not be.
    return ((hash | 1) >>> 0).toString(16).padStart(8, '0');
  };
  return Array.from({ length: 4 }, nextWord).join('');
}

/** Goes through the names in turn, so that none comes back for weeks. */
function nameOf(date: string): string {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  return at(DAILY_NAMES, ((year * 12 + month) * 31 + day) % DAILY_NAMES.length);
}

function randomEnemy(size: number, rng: Rng): Army {
  const names = rng.shuffle(ENEMY_NAMES).slice(0, size);
  return {
    units: names.map((name, position) => ({
      name,
      items: [...rng.pick(at(GEAR_BY_POSITION, position))],
    })),
  };
}

/** In the item table's order, which says nothing about the solution. */
function randomMarket(rng: Rng): string[] {
  const dealt = rng.shuffle(STOCK).slice(0, rng.int(MAX_MARKET_ITEMS - 1, MAX_MARKET_ITEMS));
  return ITEMS.flatMap((item) => dealt.filter((name) => name === item.name));
}

/** So that anybody can keep a streak. It also proves that there is a par to search for. */
const hasEasyWin = ({ enemy, market }: Omit<Puzzle, 'par'>): boolean =>
  obviousArmies({ market, par: MAX_PAR }).some(
    (army) => costOfArmy(army, {}) <= MAX_PAR && fight(army, enemy).winner === 0,
  );

const isSmall = (lineup: Lineup): boolean =>
  lineup.length < MIN_SOLUTION_UNITS || carriedBy(lineup).length < MIN_SOLUTION_ITEMS;

/** Null unless it is easy to win, hard to win at par, and short enough to watch. */
function solveIfSuitable(candidate: Omit<Puzzle, 'par'>): SolvedPuzzle | null {
  const solutions = hasEasyWin(candidate) ? solve(candidate) : null;
  if (!solutions) return null;
  const { par, lineups, tried } = solutions;
  if (lineups.length > MAX_PAR_LINEUPS || lineups.some(isSmall)) return null;
  if (tried < lineups.length * MIN_LINEUPS_PER_SOLUTION) return null;
  const puzzle = { ...candidate, par, solution: armyOf(at(lineups, 0)) };
  if (fight(puzzle.solution, puzzle.enemy).rounds > MAX_ROUNDS) return null;
  return hasObviousSolution(puzzle) ? null : puzzle;
}

/** The same date always gives the same puzzle. It deals enemies and markets until a pair suits. */
export function dailyPuzzle(date: string): SolvedPuzzle {
  const rng = createRng(seedOf(date));
  const [id, name] = [dailyId(date), nameOf(date)];
  // Chosen once, or small armies would fill the year: they suit more often.
  const size = rng.int(MIN_ENEMY_UNITS, MAX_UNITS);
  let puzzle: SolvedPuzzle | null = null;
  while (!puzzle)
    puzzle = solveIfSuitable({
      id,
      name,
      enemy: randomEnemy(size, rng),
      market: randomMarket(rng),
    });
  return puzzle;
}
