import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import type { PastTournaments } from '../../../shared/protocol/season.ts';
import type { ListedTournament } from '../../../shared/protocol/tournament.ts';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { useApi } from '../../net/use-api.ts';
import { Button } from '../../ui/Button.tsx';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { PastTournamentList } from '../players/PastTournamentList.tsx';

interface OwnProps {
  /** The finished tournaments that the viewer organised or entered. They are listed apart. */
  own: ListedTournament[];
}

const othersIn = ({ tournaments }: PastTournaments, own: ListedTournament[]): ListedTournament[] =>
  tournaments.filter(({ id }) => !own.some((each) => each.id === id));

/** "Older tournaments" renders the next page below this one. */
function Page({ page, own }: OwnProps & { page: PastTournaments }): ReactNode {
  const [wantsMore, setWantsMore] = useState(false);
  const before = wantsMore ? page.next : null;
  const older = useApi(before ? 'GET /api/tournaments' : null, {
    query: { before: before ?? undefined },
  });
  return (
    <>
      <PastTournamentList tournaments={othersIn(page, own)} />
      {page.next && !wantsMore && (
        <Button onClick={() => setWantsMore(true)}>{t`Older tournaments`}</Button>
      )}
      {before && <LoadStatus of={older} />}
      {older.value && <Page page={older.value} own={own} />}
    </>
  );
}

export function FinishedTournaments({ own }: OwnProps): ReactNode {
  const me = useStore(identity);
  const newest = useApi('GET /api/tournaments', {});
  const placed = useApi(own.length > 0 ? 'GET /api/players/:id/placings' : null, {
    params: { id: me?.id ?? '' },
  });
  const page = newest.value;
  // The viewer's own list has no dates or champions, so they come from the other two.
  const detailed = [...(placed.value?.placings ?? []), ...(page?.tournaments ?? [])];
  return (
    <>
      {own.length > 0 && (
        <section className="stack" aria-labelledby="past">
          <h2 id="past">{t`Your past tournaments`}</h2>
          <PastTournamentList
            tournaments={own.map((each) => detailed.find(({ id }) => id === each.id) ?? each)}
          />
        </section>
      )}
      <LoadStatus of={newest} loading={null} />
      {page && (page.next !== null || othersIn(page, own).length > 0) && (
        <section className="stack" aria-labelledby="finished">
          <h2 id="finished">{t`Finished tournaments`}</h2>
          <Page page={page} own={own} />
        </section>
      )}
    </>
  );
}
