const counts = new Map<string, number>();

/**
 * A socket watches a thing once, however many parts of the page follow it. Gives back the way to
 * stop following, which calls `unwatch` only for the last of them.
 */
export function addWatcher(key: string, unwatch: () => void): () => void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
  return () => {
    const left = (counts.get(key) ?? 1) - 1;
    if (left > 0) counts.set(key, left);
    else {
      counts.delete(key);
      unwatch();
    }
  };
}
