import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { BASE_PATH, tournamentPath } from '../../net/address.ts';

/** A plain link, so the projector gets a full page load and connects without a player. */
export function ProjectorLink({
  tournamentId,
  className = '',
}: {
  tournamentId: string;
  className?: string;
}): ReactNode {
  return (
    <a
      href={`${BASE_PATH}${tournamentPath(tournamentId)}/screen`}
      target="_blank"
      rel="noopener"
      className={`button ${className}`}
    >
      {t`Open the projector`}
    </a>
  );
}
