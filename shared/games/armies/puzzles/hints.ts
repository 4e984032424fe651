import { carriedNames } from '../campaign/market.ts';
import { itemsNamed } from '../items.ts';
import { rulesOf, type SolvedPuzzle } from './puzzle.ts';

/** A fact about one solution. Another army at par may differ from it. */
export type Hint =
  | { kind: 'units'; count: number }
  | { kind: 'unused'; item: string }
  | { kind: 'used'; item: string }
  | { kind: 'front'; items: string[] }
  | { kind: 'rear'; items: string[] };

/** In order, each giving away more than the one before. Only the solution shows a middle unit. */
export function hintsFor(puzzle: Pick<SolvedPuzzle, 'market' | 'items' | 'solution'>): Hint[] {
  const { market, solution } = puzzle;
  const dearest = (names: string[]): string | undefined =>
    itemsNamed(rulesOf(puzzle).items, names).sort((a, b) => (b.price ?? 0) - (a.price ?? 0))[0]
      ?.name;
  const carried = carriedNames(solution);
  const [front, ...behind] = solution.units;
  const rear = behind.length > 1 ? behind.at(-1) : undefined;
  const unused = dearest(market.filter((name) => !carried.includes(name)));
  // With a single item, the hint about the front would only repeat this one.
  const used = carried.length > 1 ? dearest(carried) : undefined;
  const hints: (Hint | undefined)[] = [
    { kind: 'units', count: solution.units.length },
    unused === undefined ? undefined : { kind: 'unused', item: unused },
    used === undefined ? undefined : { kind: 'used', item: used },
    front && { kind: 'front', items: front.items },
    rear && { kind: 'rear', items: rear.items },
  ];
  return hints.filter((hint) => hint !== undefined);
}
