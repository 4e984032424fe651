const MAX_STEPS = 100;

export interface History<Draft> {
  /** Oldest first. */
  past: Draft[];
  present: Draft;
  /** The text field that made the latest change, if one did. */
  field?: string;
}

export const startHistory = <Draft>(present: Draft): History<Draft> => ({ past: [], present });

/** Returns the same history object if the draft has not changed. */
export function record<Draft>(
  history: History<Draft>,
  draft: Draft,
  field?: string,
): History<Draft> {
  const { past, present } = history;
  if (JSON.stringify(draft) === JSON.stringify(present)) return history;
  const isStillTyping = field !== undefined && field === history.field;
  return {
    past: isStillTyping ? past : [...past, present].slice(-MAX_STEPS),
    present: draft,
    field,
  };
}

export const undone = <Draft>({ past, present }: History<Draft>): History<Draft> => ({
  past: past.slice(0, -1),
  present: past.at(-1) ?? present,
});
