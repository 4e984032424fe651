import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { GameProfile } from '../../../shared/protocol/profile.ts';
import styles from './RatingChart.module.css';

const STEP = 50;

/** The x axis counts matches. On a date axis, one evening's matches would share a point. */
export function RatingChart({ chart }: Pick<GameProfile, 'chart'>): ReactNode {
  const ratings = chart.map(({ rating }) => rating);
  const low = Math.floor((Math.min(...ratings) - 1) / STEP) * STEP;
  const high = Math.ceil((Math.max(...ratings) + 1) / STEP) * STEP;
  const matches = ratings.length - 1;
  const points = ratings
    .map((rating, index) => `${(100 * index) / matches},${(100 * (high - rating)) / (high - low)}`)
    .join(' ');
  const span = matches === 1 ? t`One rated match` : t`The last ${matches} rated matches`;

  return (
    <figure className={styles.chart}>
      <div className={clsx('muted', styles.scale)} aria-hidden="true">
        <span>{high}</span>
        <span>{(high + low) / 2}</span>
        <span>{low}</span>
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={t`Rating from ${{ first: ratings[0] ?? 0 }} to ${{ last: ratings.at(-1) ?? 0 }}`}
      >
        <path className={styles.gridLines} d="M0 0h100M0 50h100M0 100h100" />
        <polygon points={`0,100 ${points} 100,100`} />
        <polyline points={points} />
      </svg>
      <figcaption className="muted">{span}</figcaption>
    </figure>
  );
}
