import type { MemberStanding } from '../../../../shared/protocol/season.ts';
import { plural } from '../../../ui/text.ts';
import { ordinal } from '../../tournament/labels.ts';
import type { Move, TableRow } from './table-rows.ts';

export const DOES_NOT_COUNT = 'First place has no win or draw, so this night does not count.';

export const LATER_NIGHTS =
  'This is the table as it stood then. More nights have been played since.';

export const nightDateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export function countedSentence(counted: number | null): string {
  if (counted === null) return 'Every night counts.';
  return counted === 1
    ? "Only each member's best night counts."
    : `Only each member's best ${counted} nights count.`;
}

export function moveText(move: NonNullable<Move>): string {
  if (move === 'new') return 'New in the table';
  if (move === 0) return 'No change';
  return move > 0 ? `Up ${plural(move, 'place')}` : `Down ${plural(-move, 'place')}`;
}

/** What a night's points did to the viewer's total. */
export function earnedSentence({ earned, gained, points }: TableRow<MemberStanding>): string {
  if (earned === null)
    return `You have no result in this night, so your total stayed at ${points}.`;
  const amount = plural(earned, 'season point');
  if (gained === earned) return `You earned ${amount}, for a total of ${points}.`;
  return gained === 0
    ? `You earned ${amount}. Only your best nights count, so your total stayed at ${points}.`
    : `You earned ${amount}. They replace a weaker night, so your total rose by ${gained} to ${points}.`;
}

export function rankSentence({ rank, move }: TableRow): string {
  const place = ordinal(rank);
  if (move === null || move === 'new') return `You entered the table in ${place} place.`;
  if (move === 0) return `You stayed in ${place} place.`;
  return move > 0
    ? `You moved up from ${ordinal(rank + move)} to ${place} place.`
    : `You moved down from ${ordinal(rank + move)} to ${place} place.`;
}
