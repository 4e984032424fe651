import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Match } from '../../../shared/protocol/match.ts';
import { Button } from '../../ui/Button.tsx';
import { nameIn, seatName } from '../../ui/player-name.ts';
import { useLagged } from '../../ui/use-lagged.ts';
import { chapterAt, type ReplayChapter } from './chapters.ts';
import styles from './ChapterButtons.module.css';

/** The chapters whose ending has been on the screen. A playing frame counts once its time is up. */
function useWatched(chapters: ReplayChapter[], { tick, tickMs }: Match): ReplayChapter[] {
  const [watched, setWatched] = useState<ReplayChapter[]>([]);
  const shownTick = useLagged(tick, tickMs ?? 0);
  const chapter = chapterAt(chapters, shownTick);
  if (chapter && shownTick >= (chapter.decidingTick ?? Infinity) && !watched.includes(chapter))
    setWatched([...watched, chapter]);
  return watched;
}

function labelOf({ title, winner }: Pick<ReplayChapter, 'title' | 'winner'>, match: Match): string {
  if (winner === undefined) return title;
  return winner === null
    ? t`${{ chapter: title }}, drawn`
    : t`${{ chapter: title }}, won by ${{ winner: nameIn(match, winner) }}`;
}

interface ChapterButtonsProps {
  chapters: ReplayChapter[];
  /** The match at the playhead. */
  frame: Match;
  /** The viewer played the match, so no winner is a surprise. */
  knowsWinners: boolean;
  onJump: (tick: number) => void;
  className?: string;
}

/** A button for each chapter. Where they do not all fit, the row scrolls with the playhead. */
export function ChapterButtons(props: ChapterButtonsProps): ReactNode {
  const { chapters, frame, knowsWinners, onJump, className } = props;
  const watched = useWatched(chapters, frame);
  const current = chapterAt(chapters, frame.tick);
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // `scrollIntoView` would move the page too.
    const button = row.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (row.current && button)
      row.current.scrollLeft =
        button.offsetLeft + (button.offsetWidth - row.current.offsetWidth) / 2;
  }, [current]);

  return (
    <div
      ref={row}
      className={clsx(styles.chapters, className)}
      role="group"
      aria-label={t`Chapters`}
    >
      {chapters.map((chapter) => {
        const winner = knowsWinners || watched.includes(chapter) ? chapter.winner : undefined;
        const label = labelOf({ title: chapter.title, winner }, frame);
        return (
          <Button
            key={chapter.number}
            className="quiet"
            aria-label={label}
            title={label}
            aria-current={chapter === current}
            data-side={winner}
            onClick={() => onJump(chapter.firstTick)}
          >
            {chapter.number}
            {winner !== undefined && (
              <bdi className={clsx('clip', styles.winner)}>
                {winner === null
                  ? t({ message: 'Draw', context: 'result' })
                  : seatName(frame, winner)}
              </bdi>
            )}
          </Button>
        );
      })}
    </div>
  );
}
