import { useEffect, useState } from 'react';
import { matchPath, puzzlePath, tournamentPath } from '../../net/address.ts';
import { clockOffset } from '../../net/my-matches.ts';
import { createStore, useStore } from '../../net/store.ts';

/** The path of the puzzle that a match interrupted, until its player goes somewhere else. */
export const interruptedPuzzle = createStore<string | null>(null);

/** Call this before redirecting from `location` to a match. */
export function noteInterruption(location: string): void {
  if (location.startsWith(puzzlePath(''))) interruptedPuzzle.set(location);
}

/** When the player came to the puzzle pages, on the server's clock. Null on any other page. */
export function usePuzzleVisit(location: string): number | null {
  const isAtPuzzles = `${location}/`.startsWith(puzzlePath(''));
  const [since, setSince] = useState<number | null>(null);
  if (isAtPuzzles !== (since !== null)) setSince(() => (isAtPuzzles ? Date.now() : null));
  const offset = useStore(clockOffset);

  useEffect(() => {
    const isPlaying = [matchPath(''), tournamentPath('')].some((path) => location.startsWith(path));
    if (!isPlaying) interruptedPuzzle.set(null);
  }, [location]);
  return since === null ? null : since + offset;
}
