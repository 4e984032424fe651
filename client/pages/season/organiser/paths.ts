import { seasonPath } from '../../../net/address.ts';

export const membersPath = (seasonId: string): string => `${seasonPath(seasonId)}/members`;

/** With a member's id, the page opens with only that member chosen. */
export const cardsPath = (seasonId: string, memberId?: string): string =>
  `${seasonPath(seasonId)}/cards${memberId ? `?member=${memberId}` : ''}`;

export const seasonClaimPath = (seasonId: string): string => `${seasonPath(seasonId)}/claim`;
