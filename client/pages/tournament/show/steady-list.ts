/**
 * The ids to show next, in at most `size` places. An id that is still `wanted` keeps its place. One
 * that is not stays until its place is needed, or until a whole new set arrives. `firstId` goes to
 * the top, and is the only thing that moves another.
 */
export function nextList(
  shown: string[],
  wanted: string[],
  size: number,
  firstId?: string,
): string[] {
  const stillWanted = new Set(wanted);
  const isNewSet = wanted.length > 0 && !shown.some((id) => stillWanted.has(id));
  const kept = isNewSet ? [] : shown;
  const waiting = wanted.filter((id) => !kept.includes(id));
  const refilled = kept.map((id) => (stillWanted.has(id) ? id : (waiting.shift() ?? id)));
  const all = [...refilled, ...waiting];
  const ordered = firstId === undefined ? all : [firstId, ...all.filter((id) => id !== firstId)];
  return ordered.slice(0, size);
}

/** Whether `next` only adds to the end of the list, so that nothing moves. */
export const onlyAdds = (shown: string[], next: string[]): boolean =>
  shown.every((id, place) => next[place] === id);
