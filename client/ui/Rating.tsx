import type { ReactNode } from 'react';

export const ratingText = (rating: number, provisional: boolean): string =>
  `${rating}${provisional ? '?' : ''}`;

export function RatingChange({ change }: { change: number }): ReactNode {
  if (change === 0) return <span className="muted">±0</span>;
  return change > 0 ? (
    <span className="good">+{change}</span>
  ) : (
    <span className="error">−{-change}</span>
  );
}
