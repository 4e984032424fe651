import { useEffect, useState } from 'react';
import { identity } from '../net/identity.ts';
import type { EditorProps } from './game-client.ts';
import { record, startHistory, undone, type History } from './undo-history.ts';

interface Undo<Draft> {
  /** Null if there is nothing to undo. */
  undo: (() => void) | null;
  /** Records a typed change. Consecutive keystrokes in one field are undone together. */
  type: (field: string, draft: Draft) => void;
}

/** Keyed by player, title and rules. Global, since a draft can change with no editor mounted. */
const histories = new Map<string, History<unknown>>();

/** Undoes any change to the draft, including the page's own, such as loading a saved loadout. */
export function useUndo<Draft>(editor: EditorProps<unknown, Draft>): Undo<Draft> {
  const { rules, draft, onChange, title } = editor;
  const [key] = useState(() => JSON.stringify([identity.get()?.id, title, rules]));
  const [saved, setHistory] = useState(
    () => (histories.get(key) as History<Draft> | undefined) ?? startHistory(draft),
  );
  const history = record(saved, draft);
  if (history !== saved) setHistory(history);
  useEffect(() => {
    histories.set(key, history);
  }, [key, history]);

  const goTo = (next: History<Draft>): void => {
    setHistory(next);
    onChange(next.present);
  };
  return {
    undo: history.past.length > 0 ? () => goTo(undone(history)) : null,
    type: (field, typed) => goTo(record(history, typed, field)),
  };
}
