import { useEffect, useState } from 'react';
import type { Membership, Season } from '../../../../shared/protocol/season.ts';
import { identity } from '../../../net/identity.ts';
import { isTemporary, type Loadable } from '../../../net/retry.ts';
import { useStore } from '../../../net/store.ts';
import { useMembership, useSeason } from '../../../net/use-season.ts';
import { clearProvisional } from './provisional-player.ts';

const NO_MEMBERSHIP: Membership = { memberId: null, request: null };

export interface MySeason {
  season: Loadable<Season>;
  membership: Loadable<Membership>;
}

/** A season, and who the visitor is in it. The season stays while a check-in changes the player. */
export function useMySeason(seasonId: string): MySeason {
  const season = useSeason(seasonId);
  const [kept, setKept] = useState(season.value);
  if (season.value && season.value !== kept) setKept(season.value);
  const isGone = season.error !== null && !isTemporary(season.error);

  const player = useStore(identity);
  const membership = useMembership(seasonId);
  const memberId = membership.value?.memberId;
  useEffect(() => {
    if (memberId) clearProvisional();
  }, [memberId]);

  return {
    season: { ...season, value: isGone ? null : kept },
    membership: player ? membership : { ...membership, value: NO_MEMBERSHIP },
  };
}
