import type { RouteReply } from '../../shared/protocol/routes.ts';
import type { Membership, Roster, Season } from '../../shared/protocol/season.ts';
import { identity } from './identity.ts';
import type { Loadable } from './retry.ts';
import { useStore } from './store.ts';
import { useApi } from './use-api.ts';
import { useSubscription } from './use-subscription.ts';

type SeasonRoute = `GET /api/seasons/:id${'' | '/roster' | '/membership'}`;

/** Fetches one of a season's routes, and again whenever the season changes. */
function useSeasonRoute<Name extends SeasonRoute>(
  route: Name | null,
  seasonId: string,
): Loadable<RouteReply<Name>> {
  const loaded = useApi<SeasonRoute>(route, { params: { id: seasonId } });
  // The reply fetches again too, or a change just before the subscription would be missed.
  useSubscription('season', { seasonId }, loaded.retry, {
    'season:changed': (id) => id === seasonId && loaded.retry(),
  });
  return loaded as Loadable<RouteReply<Name>>;
}

export const useSeason = (seasonId: string): Loadable<Season> =>
  useSeasonRoute('GET /api/seasons/:id', seasonId);

/** For an organiser of the season. */
export const useRoster = (seasonId: string): Loadable<Roster> =>
  useSeasonRoute('GET /api/seasons/:id/roster', seasonId);

/** The value stays null for a visitor who is no player yet. */
export const useMembership = (seasonId: string): Loadable<Membership> =>
  useSeasonRoute(useStore(identity) && 'GET /api/seasons/:id/membership', seasonId);
