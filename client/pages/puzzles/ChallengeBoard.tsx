import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ChallengeView } from '../../../shared/protocol/puzzle.ts';
import { PuzzleBoard } from '../../games/armies/puzzles/PuzzleBoard.tsx';
import { puzzlePath, PUZZLES_PATH } from '../../net/address.ts';
import { DialogButton } from '../../ui/Dialog.tsx';
import { ShareLink } from '../ShareLink.tsx';
import { After } from './After.tsx';
import { boardProps } from './board-props.ts';
import { useBest, useProgress } from './progress/use-progress.ts';

export function ChallengeBoard({ puzzle }: { puzzle: ChallengeView }): ReactNode {
  useProgress(puzzle.id);
  const bestOf = useBest();
  const share = (label: string, className?: string): ReactNode => (
    <DialogButton label={label} className={className} title={t`Share this challenge`}>
      <ShareLink path={puzzlePath(puzzle.id)} label={t`Link to this challenge`}>
        <p className="muted">
          {t`Whoever opens this link faces the same army with the same market. They need no name.`}
        </p>
      </ShareLink>
    </DialogButton>
  );
  return (
    <PuzzleBoard
      {...boardProps(puzzle)}
      caption={t({
        message: 'Challenge',
        context: 'puzzle',
        comment: 'A puzzle that a player has made of an army.',
      })}
      best={bestOf(puzzle)}
      tools={share(t`Share`)}
      renderAfter={({ won }) =>
        won && (
          <After>
            {share(t`Challenge a friend`, 'primary')}
            <Link href={PUZZLES_PATH} className="button">
              {t`More puzzles`}
            </Link>
          </After>
        )
      }
    />
  );
}
