import { t } from '@lingui/core/macro';
import laurels from 'game-icon:laurels-trophy';
import type { ReactNode } from 'react';
import type { Season } from '../../../shared/protocol/season.ts';
import { useSeason } from '../../net/use-season.ts';
import { LoadStatus, PageLoadStatus } from '../../ui/LoadStatus.tsx';
import { Notice } from '../../ui/Notice.tsx';

interface SeasonLoaderProps {
  seasonId: string;
  children: (season: Season) => ReactNode;
}

/** Follows a season, and shows a loading or error page until it has arrived. */
export function SeasonLoader({ seasonId, children }: SeasonLoaderProps): ReactNode {
  const season = useSeason(seasonId);
  if (!season.value) {
    return (
      <PageLoadStatus
        of={season}
        loading={<Notice icon={laurels} title={t`Finding the season`} isBusy />}
        errorTitle={t`Cannot open this season`}
        notFound={{
          title: t`No such season`,
          text: t`The link is incomplete, or its organiser has deleted it.`,
        }}
      />
    );
  }
  return (
    <>
      {season.error && (
        <div className="page">
          <LoadStatus of={season} />
        </div>
      )}
      {children(season.value)}
    </>
  );
}
