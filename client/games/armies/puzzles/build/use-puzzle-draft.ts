import { checkArmy, type Army } from '../../../../../shared/games/armies/army.ts';
import {
  checkMarket,
  rulesOf,
  type Puzzle,
} from '../../../../../shared/games/armies/puzzles/puzzle.ts';
import { createPersonalStore } from '../../../../net/personal-store.ts';
import { useStore } from '../../../../net/store.ts';
import { useUndo } from '../../../use-undo.ts';
import { readDraft } from '../../builder/draft.ts';

const MAX_DRAFTS = 20;

export const NO_ARMY: Army = { units: [] };

/** By puzzle, the latest first. */
const savedDrafts = createPersonalStore('muster.puzzleDrafts', (saved) =>
  (Array.isArray(saved) ? (saved as unknown[]) : []).flatMap((entry) => {
    const { id, army } = (entry ?? {}) as Record<string, unknown>;
    const draft = readDraft(army);
    return typeof id === 'string' && draft ? [{ id, army: draft }] : [];
  }),
);

/** Null for an army that the puzzle's market cannot supply. */
function usable(army: Army | undefined, puzzle: Puzzle): Army | null {
  if (!army || army.units.length === 0) return army ?? null;
  const checked = checkArmy(army, rulesOf(puzzle));
  return checked.ok && checkMarket(checked.value, puzzle).ok ? checked.value : null;
}

export interface PuzzleDraft {
  army: Army;
  change: (army: Army) => void;
  /** Null if there is nothing to undo. */
  undo: (() => void) | null;
}

/** The army in the making, which survives a reload. Until it is edited, it is the `best` one. */
export function usePuzzleDraft(puzzle: Puzzle, best?: Army): PuzzleDraft {
  const saved = useStore(savedDrafts()).find(({ id }) => id === puzzle.id);
  const army = usable(saved?.army, puzzle) ?? usable(best, puzzle) ?? NO_ARMY;
  const change = (next: Army): void => {
    const others = savedDrafts()
      .get()
      .filter(({ id }) => id !== puzzle.id);
    savedDrafts().set([{ id: puzzle.id, army: next }, ...others].slice(0, MAX_DRAFTS));
  };
  const { undo } = useUndo({
    title: puzzle.id,
    rules: puzzle.market,
    side: 0,
    draft: army,
    onChange: change,
  });
  return { army, change, undo };
}
