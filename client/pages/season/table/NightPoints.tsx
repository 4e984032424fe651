import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { MemberStanding } from '../../../../shared/protocol/season.ts';

export const UNCOUNTED_HINT = t`Points in brackets do not count, since only the best nights do.`;

/** A member's points of one night. Screen readers skip brackets, so words repeat their meaning. */
export function NightPoints({ result }: { result?: MemberStanding['results'][number] }): ReactNode {
  if (!result) {
    return (
      <span className="muted" role="img" aria-label={t`Did not play`}>
        ·
      </span>
    );
  }
  if (result.counted) return result.points;
  return (
    <span className="muted">
      ({result.points})<span className="unseen"> {t`Not counted`}</span>
    </span>
  );
}
