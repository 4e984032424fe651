import type { ReactNode } from 'react';
import type { MemberStanding } from '../../../../shared/protocol/season.ts';

export const UNCOUNTED_HINT = 'Points that are struck out are not among the best nights.';

/** A member's points of one night. Screen readers skip a strike-through, so words repeat it. */
export function NightPoints({ result }: { result?: MemberStanding['results'][number] }): ReactNode {
  if (!result) {
    return (
      <span className="muted" role="img" aria-label="Did not play">
        ·
      </span>
    );
  }
  if (result.counted) return result.points;
  return (
    <span className="muted">
      (<s>{result.points}</s>)<span className="unseen"> Not counted</span>
    </span>
  );
}
