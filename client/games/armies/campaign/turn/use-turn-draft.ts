import { useState } from 'react';
import type { ErrorInfo } from '../../../../../shared/engine/result.ts';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import type { TurnControls } from '../../../game-client.ts';
import { record, startHistory, undone, type History } from '../../../undo-history.ts';
import { armyKey, isSameArmy, readDraft } from '../../builder/draft.ts';

export interface TurnDraft {
  army: Army;
  change: (army: Army) => void;
  /** Null if there is nothing to undo. */
  undo: (() => void) | null;
  /** Goes back to the last army. Null if that is the draft. */
  reset: (() => void) | null;
  /** Whether the server would field the army on the screen. */
  isStored: boolean;
  /** Whether Ready was pressed, here or on another device. */
  isReady: boolean;
  decide: () => void;
  error: ErrorInfo | null;
}

interface Edits {
  history: History<Army>;
  /** Every army that this page has shown, so that the server's echo of one is not taken for news. */
  shown: string[];
}

/**
 * One side's army in a turn. It follows the server until it is edited here, and afterwards takes
 * over only what another device has made. Without `controls` nothing is sent.
 */
export function useTurnDraft(last: Army, controls?: TurnControls<Army>): TurnDraft {
  const [edits, setEdits] = useState<Edits | null>(null);
  const [hasPressedReady, setPressedReady] = useState(false);
  const [error, setError] = useState<ErrorInfo | null>(null);
  const decided = readDraft(controls?.decided);
  const stored = decided ?? readDraft(controls?.standby) ?? last;
  const { history, shown } = edits ?? {
    history: startHistory(stored),
    shown: [last, stored].map(armyKey),
  };
  const army = history.present;
  const isReady = hasPressedReady || decided !== null;

  const show = (next: History<Army>): void =>
    setEdits({ history: next, shown: [...shown, armyKey(next.present)] });
  if (!shown.includes(armyKey(stored))) show(record(history, stored));

  const decide = (decision: Army): void => {
    if (!controls || decision.units.length === 0) return;
    setPressedReady(true);
    setError(null);
    void controls.decide(decision).then((refusal) => {
      setError(refusal);
      if (refusal) setPressedReady(false);
    });
  };

  const goTo = (next: History<Army>): void => {
    if (next === history) return;
    show(next);
    // Otherwise an emptied army would leave its last unit to fight alone.
    const toSend = next.present.units.length > 0 ? next.present : last;
    // The server ignores drafts once it has a decision, so a change must be a new decision.
    if (isReady) decide(toSend);
    else controls?.saveDraft(toSend);
  };

  return {
    army,
    change: (next) => goTo(record(history, next)),
    undo: history.past.length > 0 ? () => goTo(undone(history)) : null,
    reset: isSameArmy(army, last) ? null : () => goTo(record(history, last)),
    isStored: isSameArmy(army, stored) && isReady === (decided !== null),
    isReady,
    decide: () => decide(army),
    error,
  };
}
