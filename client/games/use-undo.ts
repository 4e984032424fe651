import { useState } from 'react';
import { record, startHistory, undone } from './undo-history.ts';

interface Undo<Draft> {
  /** Null if there is nothing to undo. */
  undo: (() => void) | null;
  /** Changes the draft by typing. Keystrokes in a row in one field are undone together. */
  type: (field: string, draft: Draft) => void;
}

/** Undoes any change to `draft`, whether the editor made it or the page, as the shelf does. */
export function useUndo<Draft>(draft: Draft, onChange: (draft: Draft) => void): Undo<Draft> {
  const [saved, setHistory] = useState(() => startHistory(draft));
  const history = record(saved, draft);
  if (history !== saved) setHistory(history);

  const goTo = (next: typeof history): void => {
    setHistory(next);
    onChange(next.present);
  };
  return {
    undo: history.past.length > 0 ? () => goTo(undone(history)) : null,
    type: (field, typed) => goTo(record(history, typed, field)),
  };
}
