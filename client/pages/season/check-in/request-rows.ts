import type { Roster } from '../../../../shared/protocol/season.ts';

export type CheckInRequest = Roster['requests'][number];

export interface RequestRow extends CheckInRequest {
  /** False once it has been answered or taken back. */
  isWaiting: boolean;
}

export const keyOf = ({ playerId, memberId, number }: CheckInRequest): string =>
  `${playerId} ${memberId} ${number}`;

/** The rows to show next. None moves: an answered one keeps its place, and new ones go last. */
export function nextRows(shown: RequestRow[], requests: CheckInRequest[]): RequestRow[] {
  const waiting = new Set(requests.map(keyOf));
  const known = new Set(shown.map(keyOf));
  return [...shown, ...requests.filter((each) => !known.has(keyOf(each)))].map((row) => ({
    ...row,
    isWaiting: waiting.has(keyOf(row)),
  }));
}
