import { useId, useMemo, type CSSProperties, type ReactNode } from 'react';
import { Link } from 'wouter';
import { at } from '../../../../shared/engine/at.ts';
import type { CoursePuzzleView } from '../../../../shared/protocol/puzzle.ts';
import { Picture } from '../../../art/Picture.tsx';
import { UnitPicture } from '../../../games/armies/figures/pictures.tsx';
import { Stars } from '../../../games/armies/puzzles/Stars.tsx';
import { puzzleText } from '../../../games/armies/puzzles/wording.ts';
import { puzzlePath } from '../../../net/address.ts';
import type { BestOf } from '../progress/use-progress.ts';
import styles from './ChapterMap.module.css';
import { layOutMap, STOP_WIDTH } from './map-layout.ts';
import { drawMap } from './map-scenery.ts';
import { StarTotal } from './StarTotal.tsx';
import type { Course } from './use-course.ts';

const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;

interface StopProps {
  puzzle: CoursePuzzleView;
  number: number;
  stars: number;
  isNext: boolean;
}

/** The two ends of the enemy's line stand for it, and lie down once it is beaten. */
function Stop({ puzzle: { id, name, enemy }, number, stars, isNext }: StopProps): ReactNode {
  const [front, ...behind] = enemy.units;
  const rear = behind.at(-1);
  const pose = stars > 0 ? 'nap' : undefined;
  return (
    <Link
      href={puzzlePath(id)}
      className={styles.stop}
      aria-current={isNext && 'step'}
      data-solved={stars > 0}
      data-part="puzzle-stop"
    >
      <span className={styles.enemy}>
        {rear && <UnitPicture unit={rear} side={1} pose={pose} className={styles.rear} />}
        {front && <UnitPicture unit={front} side={1} pose={pose} className={styles.front} />}
      </span>
      <span className={styles.plate}>
        <span className={styles.number}>{number}</span>{' '}
        <span className={styles.name}>{puzzleText(name)}</span> <Stars count={stars} />
      </span>
    </Link>
  );
}

interface ChapterMapProps {
  course: Course;
  chapter: string;
  /** Among the chapters, from 0. */
  index: number;
  columns: number;
  next: CoursePuzzleView | undefined;
  bestOf: BestOf;
}

/** A chapter as a stretch of country, with its puzzles along a road. */
export function ChapterMap(props: ChapterMapProps): ReactNode {
  const { course, chapter, index, columns, next, bestOf } = props;
  const titleId = useId();
  const puzzles = course.filter((puzzle) => puzzle.chapter === chapter);
  const layout = useMemo(() => layOutMap(puzzles.length, columns), [puzzles.length, columns]);
  const scenery = useMemo(() => drawMap(index, layout), [index, layout]);
  const { width, height, stops } = layout;
  const placeOf = (position: number): CSSProperties => ({
    left: percent(at(stops, position).x, width),
    top: percent(at(stops, position).y, height),
    width: percent(STOP_WIDTH, width),
  });
  return (
    <section className={styles.chapter} aria-labelledby={titleId}>
      <Picture drawing={scenery} viewBox={`0 0 ${width} ${height}`} className={styles.scenery} />
      <div className={styles.head}>
        <h2 id={titleId}>{puzzleText(chapter)}</h2>
        <StarTotal puzzles={puzzles} bestOf={bestOf} />
      </div>
      <ol>
        {puzzles.map((puzzle, position) => (
          <li key={puzzle.id} style={placeOf(position)}>
            <Stop
              puzzle={puzzle}
              number={course.indexOf(puzzle) + 1}
              stars={bestOf(puzzle)?.stars ?? 0}
              isNext={puzzle === next}
            />
          </li>
        ))}
      </ol>
    </section>
  );
}
