import { plural, selectOrdinal, t } from '@lingui/core/macro';
import type { MemberStanding } from '../../../../shared/protocol/season.ts';
import type { Move, TableRow } from './table-rows.ts';

export const DOES_NOT_COUNT = t`First place has no win or draw, so this night does not count.`;

export const LATER_NIGHTS = t`This is the table as it stood then. More nights have been played since.`;

export const shortNightName = (number: number): string =>
  t({ message: `N${number}`, comment: 'Short for "Night 3": one letter and the number.' });

export function countedSentence(counted: number | null): string {
  if (counted === null) return t`Every night counts.`;
  return counted === 1
    ? t`Only each member's best night counts.`
    : t`Only each member's best ${{ count: counted }} nights count.`;
}

export function moveText(move: NonNullable<Move>): string {
  if (move === 'new') return t`New in the table`;
  if (move === 0) return t`No change`;
  const places = Math.abs(move);
  return move > 0
    ? plural(places, { one: 'Up # place', other: 'Up # places' })
    : plural(places, { one: 'Down # place', other: 'Down # places' });
}

/** What a night's points did to the viewer's total. */
export function earnedSentence({ earned, gained, points }: TableRow<MemberStanding>): string {
  if (earned === null)
    return t`You have no result in this night, so your total stayed at ${points}.`;
  if (gained === earned)
    return t`You earned ${plural(earned, { one: '# season point', other: '# season points' })}, for a total of ${points}.`;
  return gained === 0
    ? t`You earned ${plural(earned, { one: '# season point', other: '# season points' })}. Only your best nights count, so your total stayed at ${points}.`
    : t`You earned ${plural(earned, { one: '# season point', other: '# season points' })}. They replace a weaker night, so your total rose by ${gained} to ${points}.`;
}

export function rankSentence({ rank, move }: TableRow): string {
  if (move === null || move === 'new')
    return t`You entered the table in ${selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} place.`;
  if (move === 0)
    return t`You stayed in ${selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} place.`;
  const before = rank + move;
  return move > 0
    ? t`You moved up from ${selectOrdinal(before, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} to ${selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} place.`
    : t`You moved down from ${selectOrdinal(before, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} to ${selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} place.`;
}
