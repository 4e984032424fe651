import { t } from '@lingui/core/macro';
import { lazy, Suspense, type ReactNode } from 'react';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { useApi } from '../../net/use-api.ts';

const SeasonList = lazy(() => import('../players/SeasonList.tsx'));

/** The open seasons that the viewer plays in or organises. Without one, no more code is fetched. */
export function MySeasons(): ReactNode {
  const me = useStore(identity);
  const seasons = useApi(me && 'GET /api/players/:id/seasons', { params: { id: me?.id ?? '' } });
  const open = seasons.value?.filter(({ closed }) => !closed) ?? [];
  return (
    <Suspense>{open.length > 0 && <SeasonList title={t`Your seasons`} seasons={open} />}</Suspense>
  );
}
