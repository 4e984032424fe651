import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { seasonPath } from '../../../net/address.ts';

/** Nothing, unless the tournament is a night of a season. */
export const SeasonLink = ({ tournament: { seasonId } }: { tournament: Tournament }): ReactNode =>
  seasonId && (
    <Link href={seasonPath(seasonId)} className="button">
      {t`Open the season`}
    </Link>
  );
