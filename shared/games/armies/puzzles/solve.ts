import { itemsNamed, totalOf, without, type Item } from '../items.ts';
import { MAX_ITEMS, MAX_UNITS } from '../rules.ts';
import { forecast } from '../search/forecast.ts';
import { fits, gearOf, lineupOf, type Gear, type Lineup } from '../search/lineup.ts';
import { rulesOf, type Puzzle } from './puzzle.ts';

export interface Solutions {
  par: number;
  /** Every lineup that wins at par, the one with the most health left first. */
  lineups: Lineup[];
  /** How many lineups cost par or less. */
  tried: number;
}

/** Every different choice of items from a market, apart from none. */
function purchasesFrom(market: Item[]): Item[][] {
  let purchases: Item[][] = [[]];
  for (const item of new Set(market)) {
    const copies = market.filter((other) => other === item);
    const counts = [...Array(copies.length + 1).keys()];
    purchases = purchases.flatMap((rest) => counts.map((n) => [...rest, ...copies.slice(0, n)]));
  }
  return purchases.slice(1);
}

/** Every different way to equip one unit from these items. */
function gearFrom(items: Item[]): Gear[] {
  const kinds = [...new Set(items)];
  const pairs = kinds.flatMap((first, index) => {
    const hasTwo = items.indexOf(first) !== items.lastIndexOf(first);
    return kinds.slice(hasTwo ? index : index + 1).map((second) => [first, second]);
  });
  return [...kinds.map((item) => [item]), ...pairs].filter(fits).map(gearOf);
}

/** Visits every different lineup that carries exactly these items behind `front`. */
function visitLineups(items: Item[], front: Lineup, visit: (lineup: Lineup) => void): void {
  if (items.length === 0) visit(front);
  if (items.length > (MAX_UNITS - front.length) * MAX_ITEMS) return;
  for (const gear of gearFrom(items))
    visitLineups(without(items, gear.items), [...front, gear], visit);
}

/** Tries every army of the market, cheapest first. Null if none wins. */
export function solve(puzzle: Pick<Puzzle, 'enemy' | 'market' | 'items'>): Solutions | null {
  const rules = rulesOf(puzzle);
  const enemy = lineupOf(puzzle.enemy, rules);
  const purchases = purchasesFrom(itemsNamed(rules.items, puzzle.market))
    .map((items) => ({ items, cost: totalOf(items, 'price') }))
    .sort((a, b) => a.cost - b.cost);
  const wins: { lineup: Lineup; margin: number }[] = [];
  let [par, tried] = [Infinity, 0];
  for (const { items, cost } of purchases) {
    if (cost > par) break;
    visitLineups(items, [], (lineup) => {
      const { margin } = forecast(lineup, enemy);
      if (margin > 0) wins.push({ lineup, margin });
      tried++;
    });
    if (wins.length > 0) par = cost;
  }
  const lineups = wins.sort((a, b) => b.margin - a.margin).map(({ lineup }) => lineup);
  return lineups.length > 0 ? { par, lineups, tried } : null;
}
