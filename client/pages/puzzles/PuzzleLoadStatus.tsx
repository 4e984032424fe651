import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PUZZLES_PATH } from '../../net/address.ts';
import type { Loadable } from '../../net/retry.ts';
import { PageLoadStatus } from '../../ui/LoadStatus.tsx';

export function PuzzleLoadStatus({ of }: { of: Loadable<unknown> }): ReactNode {
  return (
    <PageLoadStatus
      of={of}
      errorTitle={t`Cannot show this puzzle`}
      notFound={{
        title: t`No such puzzle`,
        text: t`The link is incomplete, or this server does not have the puzzle.`,
        children: (
          <Link href={PUZZLES_PATH} className="button">
            {t`All puzzles`}
          </Link>
        ),
      }}
    />
  );
}
