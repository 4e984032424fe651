import { t } from '@lingui/core/macro';
import { at } from '../../../../../shared/engine/at.ts';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { itemsNamed } from '../../../../../shared/games/armies/items.ts';
import { rulesOf, type Puzzle } from '../../../../../shared/games/armies/puzzles/puzzle.ts';
import { hasRoom } from '../../builder/equip.ts';
import type { Held } from '../../builder/market/moves.ts';
import { unitAt } from '../../builder/use-equipping.ts';

interface GuideStep {
  text: string;
  /** A selector for what to point at. */
  target?: string;
}

// eslint-disable-next-line lingui/no-unlocalized-strings -- The target is a selector.
const TAKE = { text: t`Tap an item in the market.`, target: '[data-part="stalls"] button' };
const PLACE = { text: t`Now tap the + to give it to a new unit.`, target: unitAt(0) };
const FIGHT = { text: t`Ready? Tap Fight.`, target: '[data-part="fight"]' };
const PLACE_SECOND = { text: t`Tap your unit to give it this too, or the + for a new unit.` };
const PLACE_BEHIND = { text: t`Your unit has no room for it. Tap the + for a new unit.` };

/** True of the first puzzle, where one item from the only stall wins, so pointing cannot mislead. */
const hasOneMove = (puzzle: Puzzle): boolean =>
  new Set(puzzle.market).size === 1 &&
  itemsNamed(rulesOf(puzzle).items, puzzle.market)[0]?.price === puzzle.par;

/** What to do next. An empty army always gets a step, and a guided player gets a few more. */
export function nextStep(
  puzzle: Puzzle,
  { units }: Army,
  held: Held | null,
  isGuided: boolean,
): GuideStep | null {
  const mayPoint = isGuided && hasOneMove(puzzle);
  if (units.length === 0) {
    const step = held?.item ? PLACE : TAKE;
    return mayPoint ? step : { text: step.text };
  }
  // The words stand where a second unit's column would be.
  if (!isGuided || units.length > 1) return null;
  if (!held) return mayPoint ? FIGHT : null;
  if (held.from !== 'market') return null;
  const carried = itemsNamed(rulesOf(puzzle).items, at(units, 0).items);
  return hasRoom(carried, held.item) ? PLACE_SECOND : PLACE_BEHIND;
}
