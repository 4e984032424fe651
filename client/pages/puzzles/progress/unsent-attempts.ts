import type { Army } from '../../../../shared/games/armies/army.ts';
import { readDraft } from '../../../games/armies/builder/draft.ts';
import { isGuest } from '../../../net/identity.ts';
import { createSavedStore, type Store } from '../../../net/store.ts';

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

const KEY = 'muster.puzzleAttempts';

const read = (saved: unknown): UnsentAttempt[] | null =>
  Array.isArray(saved)
    ? (saved as (UnsentAttempt | null)[]).filter(
        (each): each is UnsentAttempt =>
          typeof each?.puzzleId === 'string' && !!readDraft(each.army),
      )
    : null;

const ofDevice = createSavedStore(KEY, read);
const ofGuest = createSavedStore(KEY, read, 'sessionStorage');

/** Oldest first, or null if there are none. A guest's last only as long as their tab. */
export const unsentAttempts = (): Store<UnsentAttempt[] | null> => (isGuest() ? ofGuest : ofDevice);
