import { t } from '@lingui/core/macro';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { carriedNames } from '../../../../../shared/games/armies/campaign/market.ts';
import { STANDARD } from '../../../../../shared/games/armies/campaign/rules.ts';
import { itemsNamed, totalOf, without } from '../../../../../shared/games/armies/items.ts';
import { rulesOf, type Puzzle } from '../../../../../shared/games/armies/puzzles/puzzle.ts';
import type { Stall } from '../../builder/equip.ts';
import type { Draft } from '../../builder/market/moves.ts';

/** A puzzle is built like a campaign's turn, with nothing owned and gold for the whole market. */
export function draftOf(army: Army, puzzle: Puzzle): Draft {
  const { market } = puzzle;
  const { items } = rulesOf(puzzle);
  const gold = totalOf(itemsNamed(items, market), 'price');
  return { army, resources: { market, gold, owned: [] }, rules: { ...STANDARD, items } };
}

/** One stall for each kind of item. One that had several copies says how many are left. */
export function puzzleStalls(army: Army, puzzle: Puzzle): Stall[] {
  const stock = without(puzzle.market, carriedNames(army));
  return itemsNamed(rulesOf(puzzle).items, [...new Set(puzzle.market)]).map((item) => {
    const copiesIn = (names: string[]): number => names.filter((name) => name === item.name).length;
    const left = copiesIn(stock);
    if (left === 0) return { item, refusal: t`Sold out` };
    return { item, refusal: null, tag: copiesIn(puzzle.market) > 1 ? `×${left}` : undefined };
  });
}
