import { forPrograms } from '../../shared/text/message.ts';
import { requestError } from './request-error.ts';

/** The last row of a page, in a list that is ordered by time and then by id. */
export interface Cursor {
  time: number;
  id: string;
}

export const writeCursor = ({ time, id }: Cursor): string => `${time}-${id}`;

export function readCursor(text: string | undefined): Cursor | undefined {
  if (text === undefined) return undefined;
  const [, time, id] = /^(\d{1,15})-([a-z0-9]+)$/.exec(text) ?? [];
  if (!id)
    throw requestError(
      'ERR_BAD_REQUEST',
      forPrograms("before: expected the 'next' of an earlier page"),
    );
  return { time: Number(time), id };
}
