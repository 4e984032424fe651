import type { ReactNode } from 'react';
import { Link } from 'wouter';

/** For someone who waits for a match. `prompts.ts` brings them back when it starts. */
export function PuzzleOffer(): ReactNode {
  return (
    <Link href="/puzzles" className="button">
      Solve a puzzle while you wait
    </Link>
  );
}
