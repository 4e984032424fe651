import type { Army } from '../../../../shared/games/armies/army.ts';
import { readDraft } from '../../../games/armies/builder/draft.ts';
import { createPersonalStore } from '../../../net/personal-store.ts';

/** An attempt at a course puzzle or a challenge that the server does not have yet. */
export interface UnsentAttempt {
  /** Null for a visitor's, which goes to the next player on this device. */
  playerId: string | null;
  puzzleId: string;
  isTutorial: boolean;
  army: Army;
  won: boolean;
  cost: number;
}

const read = (saved: unknown): UnsentAttempt[] | null =>
  Array.isArray(saved)
    ? (saved as (UnsentAttempt | null)[]).filter(
        (each): each is UnsentAttempt =>
          typeof each?.puzzleId === 'string' && !!readDraft(each.army),
      )
    : null;

/** Oldest first, or null if there are none. */
export const unsentAttempts = createPersonalStore('muster.puzzleAttempts', read);
