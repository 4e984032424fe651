import type { MemberStanding, Season } from '../../../../shared/protocol/season.ts';
import type { EntrantStanding, Tournament } from '../../../../shared/protocol/tournament.ts';

/** Those who can check in. */
export const membersOf = ({ standings }: Season): MemberStanding[] =>
  standings.filter(({ deleted }) => !deleted);

export const findMember = (
  { standings }: Season,
  id: string | null | undefined,
): MemberStanding | undefined => standings.find(({ memberId }) => memberId === id);

export const isSeated = ({ status }: EntrantStanding): boolean =>
  status === 'in' || status === 'out';

/** A member's entry in a night, unless they have withdrawn or been removed. */
export const seatOf = ({ standings }: Tournament, memberId: string): EntrantStanding | undefined =>
  standings.find((entrant) => entrant.memberId === memberId && isSeated(entrant));
