import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Horizon } from '../../../games/armies/builder/market/Horizon.tsx';
import { puzzleName } from '../../../games/armies/puzzles/wording.ts';
import { puzzlePath } from '../../../net/address.ts';
import { LoadStatus, PageLoadStatus } from '../../../ui/LoadStatus.tsx';
import { PageTitle } from '../../../ui/PageTitle.tsx';
import { useSize } from '../../../ui/use-size.ts';
import RecoveryOffer from '../../players/RecoveryOffer.tsx';
import { DailyCard } from '../daily/DailyCard.tsx';
import { useBest, useSummary, type BestOf } from '../progress/use-progress.ts';
import { ChapterMap } from './ChapterMap.tsx';
import styles from './CoursePage.module.css';
import { StarTotal } from './StarTotal.tsx';
import { firstUnsolved, starsIn, useCourse, type Course } from './use-course.ts';

const PIXELS_PER_COLUMN = 125;
const [MIN_COLUMNS, MAX_COLUMNS] = [3, 7];

interface CourseProps {
  course: Course;
  bestOf: BestOf;
}

/** Leads to the first unsolved puzzle, and once all are solved to the first that is above par. */
function Continue({ course, bestOf }: CourseProps): ReactNode {
  const next =
    firstUnsolved(course, bestOf) ??
    course.find((puzzle) => (bestOf(puzzle)?.cost ?? 0) > puzzle.par);
  if (!next) return <p className={styles.complete}>{t`You have solved every puzzle at par.`}</p>;
  return (
    <Link href={puzzlePath(next.id)} className={`button primary ${styles.continue}`}>
      {starsIn(course, bestOf) > 0 ? t`Continue` : t`Start`}{' '}
      <small>
        {course.indexOf(next) + 1}. {puzzleName(next)}
      </small>
    </Link>
  );
}

function CourseMap({ course, bestOf }: CourseProps): ReactNode {
  const [ref, size] = useSize();
  const fitting = Math.floor((size?.width ?? 0) / PIXELS_PER_COLUMN);
  const columns = Math.min(MAX_COLUMNS, Math.max(MIN_COLUMNS, fitting));
  const next = firstUnsolved(course, bestOf);
  const chapters = [...new Set(course.map(({ chapter }) => chapter))];
  return (
    <div ref={ref} className="stack">
      {size &&
        chapters.map((chapter, index) => (
          <ChapterMap key={chapter} {...{ course, chapter, index, columns, next, bestOf }} />
        ))}
    </div>
  );
}

export function CoursePage(): ReactNode {
  const loaded = useCourse();
  const summary = useSummary();
  const bestOf = useBest();
  const course = loaded.value;
  if (!course) {
    const title = t`Cannot show the puzzles`;
    return <PageLoadStatus of={loaded} errorTitle={title} notFound={{ title }} />;
  }
  return (
    <>
      <PageTitle title={t`Puzzles`} />
      <div className={styles.hero}>
        <Horizon className={styles.horizon} />
        <div className="page">
          <div className={styles.intro}>
            <h1>{t`Puzzles`}</h1>
            <StarTotal puzzles={course} bestOf={bestOf} className={styles.total} />
            <p>{t`Beat each army as cheaply as you can.`}</p>
            <Continue course={course} bestOf={bestOf} />
          </div>
          <DailyCard />
        </div>
      </div>
      <div className="page">
        <LoadStatus of={summary} loading={null} />
        <CourseMap course={course} bestOf={bestOf} />
        <section className={`panel ${styles.challenges}`} aria-labelledby="challenges">
          <div className="stack">
            <h2 id="challenges">{t`Make a challenge`}</h2>
            <p className="muted">
              {t`Any army can be a puzzle for your friends. Make one from a finished battle of Armies or Campaign, or from a saved army in the workshop.`}
            </p>
          </div>
          <Link href="/workshop/armies" className="button">
            {t`Open the workshop`}
          </Link>
        </section>
        <RecoveryOffer />
      </div>
    </>
  );
}
