import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Attempt } from '../../../../shared/games/armies/puzzles/puzzle.ts';
import type { PuzzleView } from '../../../../shared/protocol/puzzle.ts';
import { PUZZLES_PATH } from '../../../net/address.ts';
import { Glyph } from '../../../ui/Icon.tsx';
import { PageTitle } from '../../../ui/PageTitle.tsx';
import { Stars } from './Stars.tsx';
import { puzzleName } from './wording.ts';
import styles from './PuzzleHead.module.css';

interface PuzzleHeadProps {
  puzzle: PuzzleView;
  caption: string;
  best: Pick<Attempt, 'cost' | 'stars'> | null;
  tools?: ReactNode;
}

export function PuzzleHead({ puzzle, caption, best, tools }: PuzzleHeadProps): ReactNode {
  const name = puzzleName(puzzle);
  return (
    <div className={styles.head}>
      <PageTitle title={name} />
      <Link href={PUZZLES_PATH} className="button quiet square" aria-label={t`Back`}>
        <Glyph name="left" />
      </Link>
      <div className={styles.title}>
        <p className={clsx('caption', 'clip')}>{caption}</p>
        <h1 title={name}>
          <bdi>{name}</bdi>
        </h1>
      </div>
      {best && (
        <p className={styles.best} data-part="puzzle-best">
          <Stars count={best.stars} /> <span>{t`Best: ${{ cost: best.cost }}`}</span>
        </p>
      )}
      {tools}
    </div>
  );
}
