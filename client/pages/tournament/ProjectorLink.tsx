import type { ReactNode } from 'react';
import { BASE_PATH, tournamentPath } from '../../net/address.ts';

/** A page of its own, which loads afresh and so connects as nobody. */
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
      Open the projector
    </a>
  );
}
