import { onTestFinished, vi } from 'vitest';
import { costOfArmy, judge } from '../../../../shared/games/armies/puzzles/puzzle.ts';
import { ITEMS, itemsNamed } from '../../../../shared/games/armies/items.ts';
import { createRng, FIXED_SEED } from '../../../../shared/engine/rng.ts';
import { armyOf, fits, gearOf } from '../../../../shared/games/armies/search/lineup.ts';

export const attempt = (server, player, puzzleId, army) =>
  server.call('POST', `puzzles/${puzzleId}/attempts`, player, { army });

/** A random army of the puzzle's market whose attempt passes the check. */
export function findArmy(puzzle, isWanted) {
  const rng = createRng(FIXED_SEED);
  for (let count = 0; count < 50_000; count++) {
    const items = rng.shuffle(itemsNamed(ITEMS, puzzle.market));
    const units = Array.from({ length: rng.int(1, 5) }, () => items.splice(0, rng.int(1, 2)));
    const army = armyOf(units.filter((unit) => unit.length > 0 && fits(unit)).map(gearOf));
    if (costOfArmy(army, puzzle) > 0 && isWanted(judge(army, puzzle))) return army;
  }
  throw new Error(`${puzzle.id} has no such army`);
}

/** Sets the clock of this process, and so of its servers, to a local time. */
export function setClock(time) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(time), shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}
