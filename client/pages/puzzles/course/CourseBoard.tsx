import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { MAX_STARS } from '../../../../shared/games/armies/puzzles/puzzle.ts';
import type { CoursePuzzleView } from '../../../../shared/protocol/puzzle.ts';
import { PuzzleBoard } from '../../../games/armies/puzzles/PuzzleBoard.tsx';
import { DAILY_PATH, puzzlePath, PUZZLES_PATH } from '../../../net/address.ts';
import { After } from '../After.tsx';
import { boardProps } from '../board-props.ts';
import { useBest, useSummary, type BestOf } from '../progress/use-progress.ts';
import { FirstCampaign } from './FirstCampaign.tsx';
import { firstUnsolved, starsIn, type Course } from './use-course.ts';

function endingText(course: Course, bestOf: BestOf): string {
  const [stars, most] = [starsIn(course, bestOf), course.length * MAX_STARS];
  if (stars === most) return t`You have solved every puzzle at par, for all ${most} stars.`;
  return firstUnsolved(course, bestOf)
    ? t`That was the last puzzle, but some are still unsolved. You have ${stars} of ${most} stars.`
    : t`You have solved every puzzle, with ${stars} of ${most} stars.`;
}

interface CourseBoardProps {
  puzzle: CoursePuzzleView;
  course: Course;
}

function AfterWin({ puzzle, course }: CourseBoardProps): ReactNode {
  const bestOf = useBest();
  const next = course[course.findIndex(({ id }) => id === puzzle.id) + 1];
  if (!next) {
    return (
      <After text={endingText(course, bestOf)}>
        <Link href={DAILY_PATH} className="button primary">
          {t`Today’s puzzle`}
        </Link>
        <Link href={PUZZLES_PATH} className="button">
          {t`See the map`}
        </Link>
      </After>
    );
  }
  if (puzzle.isTutorial && !next.isTutorial) return <FirstCampaign />;
  return (
    <After>
      <Link href={puzzlePath(next.id)} className="button primary">
        {t`Next puzzle`}
      </Link>
    </After>
  );
}

export function CourseBoard({ puzzle, course }: CourseBoardProps): ReactNode {
  useSummary();
  const bestOf = useBest();
  const number = course.findIndex(({ id }) => id === puzzle.id) + 1;
  const total = puzzle.isTutorial
    ? course.filter(({ isTutorial }) => isTutorial).length
    : course.length;
  const caption = puzzle.isTutorial
    ? t`Tutorial ${number} of ${total}`
    : t`Puzzle ${number} of ${total}`;
  return (
    <PuzzleBoard
      {...boardProps(puzzle)}
      caption={caption}
      best={bestOf(puzzle)}
      renderAfter={({ won }) => won && <AfterWin puzzle={puzzle} course={course} />}
    />
  );
}
