import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Season } from '../../../shared/protocol/season.ts';
import { countedSentence } from './table/table-text.ts';

export function SeasonRules({ season }: { season: Season }): ReactNode {
  const { counted, enrolsGuests, teams } = season;
  return (
    <section className="stack" aria-labelledby="scoring">
      <h2 id="scoring">{t`How it is scored`}</h2>
      <p className="muted">
        {t`A night earns a member 1 point, and 1 more for each person placed below them. House bots and removed entrants are left out.`}{' '}
        {countedSentence(counted)}
      </p>
      <p className="muted">
        {t`On equal points, whoever has more first places ranks higher, then more second places, and so on. After that it is whoever played more recently, and then whoever placed better in that night.`}
      </p>
      <p className="muted">
        {enrolsGuests
          ? t`Guests become members when a night ends, unless a member has their name already.`
          : t`Guests are placed like anyone else, but earn no points until an organiser makes them members.`}
      </p>
      {teams.length > 0 && (
        <p className="muted">
          {t`A team scores the points of its best three members in every night, and a member who changes teams takes their points along. Teams with equal points share a rank.`}
        </p>
      )}
    </section>
  );
}
