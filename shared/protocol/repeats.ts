import type { RequestName, SocketRequests } from './requests.ts';

type IdempotentName = {
  [Name in RequestName]: SocketRequests[Name] extends { idempotent: true } ? Name : never;
}[RequestName];

/**
 * The requests whose descriptors say `idempotent`, for the pages, which must not load zod. A name
 * that is missing here, or does not belong here, is a compile error.
 */
export const SAFE_TO_REPEAT: readonly string[] = Object.keys({
  'match:join': true,
  'match:submit': true,
  'match:decide': true,
  'match:return': true,
  'match:rematch': true,
  'match:decline': true,
  'match:pause': true,
  'match:resume': true,
  'match:watch': true,
  'queue:join': true,
  'queue:leave': true,
  'tournament:join': true,
  'tournament:watch': true,
  'tournament:claim': true,
  'tournament:break': true,
  'tournament:predict': true,
  'tournament:feature': true,
  'tournament:hold': true,
  'tournament:setLanguage': true,
  'season:watch': true,
  'season:claim': true,
  'season:card': true,
  'season:checkIn': true,
  'season:ask': true,
  'season:confirm': true,
  'season:edit': true,
  'season:nextNight': true,
  'season:enrol': true,
  'season:editMember': true,
  'season:merge': true,
  'season:close': true,
} satisfies Record<IdempotentName, true>);
