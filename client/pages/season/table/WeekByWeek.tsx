import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import type { Season } from '../../../../shared/protocol/season.ts';
import { useSize } from '../../../ui/use-size.ts';
import { Pager } from '../../tournament/pairings/Pager.tsx';
import { LEADERS } from './rank-scale.ts';
import { RankChart } from './RankChart.tsx';
import { countingNights, tableAfter } from './table-rows.ts';

/** The panel's width for each night, in pixels, at which the labels stay apart. */
const NIGHT_WIDTH = 54;

interface WeekByWeekProps {
  season: Season;
  memberId: string | null;
}

/** Charts the leaders and the viewer over as many nights as fit, with pages for earlier ones. */
export function WeekByWeek({ season, memberId }: WeekByWeekProps): ReactNode {
  const [ref, size] = useSize();
  const [pagesBack, setPagesBack] = useState(0);
  const nights = countingNights(season);
  // Neighbouring pages share a night, so that no move falls between them.
  const moves = Math.max(2, Math.floor((size?.width ?? 0) / NIGHT_WIDTH) - 1);
  const last = Math.max(0, Math.ceil((nights.length - 1) / moves) - 1);
  const back = Math.min(pagesBack, last);
  const start = Math.max(0, nights.length - 1 - (back + 1) * moves);
  const shown = nights.slice(start, start + moves + 1);
  const lines = tableAfter(season, shown.at(-1)?.id)
    .members.filter(({ rank, standing }) => rank <= LEADERS || standing.memberId === memberId)
    .map(({ standing }) => ({
      member: standing,
      ranks: standing.ranks.slice(start, start + shown.length),
      isOwn: standing.memberId === memberId,
    }));

  return (
    <section className="stack" aria-label={t`Week by week`}>
      <Pager
        title={t`Week by week`}
        labels={[t`Earlier nights`, t`Later nights`]}
        page={last - back}
        last={last}
        onPageChange={(page) => setPagesBack(last - page)}
      />
      <div ref={ref} className="panel">
        {nights.length < 2 ? (
          <p className="muted">{t`After the second night, a chart here shows who rose and who fell.`}</p>
        ) : lines.length === 0 ? (
          <p className="muted">{t`No member had points after these nights.`}</p>
        ) : (
          <RankChart nights={shown} lines={lines} />
        )}
      </div>
    </section>
  );
}
