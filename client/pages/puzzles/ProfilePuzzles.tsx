import { t } from '@lingui/core/macro';
import flame from 'game-icon:flame';
import flag from 'game-icon:flying-flag';
import { useEffect, type ReactNode } from 'react';
import { MAX_STARS } from '../../../shared/games/armies/puzzles/puzzle.ts';
import type { PuzzleSummary } from '../../../shared/protocol/puzzle.ts';
import { Star } from '../../games/armies/puzzles/Stars.tsx';
import { Icon } from '../../ui/Icon.tsx';
import styles from './ProfilePuzzles.module.css';
import { storedProgress } from './progress/stored-progress.ts';

interface ProfilePuzzlesProps {
  summary: PuzzleSummary;
  /** Called when the server has taken an attempt that this browser still held. */
  onOutdated: () => void;
}

/** A player's stars and streak. Empty until they have solved a puzzle. */
export function ProfilePuzzles({ summary, onOutdated }: ProfilePuzzlesProps): ReactNode {
  useEffect(() => storedProgress.subscribe(onOutdated), [onOutdated]);
  const { stars, solved, total, dailySolved, streak, longestStreak } = summary;
  if (solved + dailySolved === 0) return null;
  const figures = [
    { label: t`Stars`, icon: <Star />, value: stars, most: total * MAX_STARS },
    {
      label: t({ message: 'Solved', comment: 'Above a number of puzzles.' }),
      icon: <Icon outline={flag} />,
      value: solved,
      most: total,
    },
    { label: t`Daily streak`, icon: <Icon outline={flame} />, value: streak },
  ];
  return (
    <section className="panel stack" aria-label={t`Puzzles`}>
      <h2>{t`Puzzles`}</h2>
      <dl className={styles.figures}>
        {figures.map(({ label, icon, value, most }) => (
          <div key={label}>
            <dt className="caption">{label}</dt>
            <dd>
              {icon}
              <span>
                {value} {most && <small className="muted">/ {most}</small>}
              </span>
            </dd>
          </div>
        ))}
      </dl>
      {dailySolved > 0 && (
        <p className="muted">
          {t`Daily puzzles solved: ${dailySolved}`} · {t`Longest streak: ${longestStreak}`}
        </p>
      )}
    </section>
  );
}
