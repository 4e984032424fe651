import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PUZZLES_PATH } from '../../net/address.ts';

/** For someone who waits for a match. `prompts.ts` brings them back when it starts. */
export function PuzzleOffer(): ReactNode {
  return (
    <Link href={PUZZLES_PATH} className="button">
      {t`Solve a puzzle while you wait`}
    </Link>
  );
}
