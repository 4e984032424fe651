import { t } from '@lingui/core/macro';
import type { Seat } from '../../shared/engine/seat.ts';
import type { Match } from '../../shared/protocol/match.ts';
import { BANNED_NAME, DELETED_PLAYER } from '../../shared/protocol/profile.ts';

/** Known by name alone, since a replay does not say who was a bot. */
const GIVEN_NAMES = new Map(
  Object.entries({
    'Easy bot': t`Easy bot`,
    'House bot': t`House bot`,
    'Hard bot': t`Hard bot`,
    [DELETED_PLAYER.name]: t`Deleted player`,
    [BANNED_NAME]: t`Banned player`,
  }),
);

const botName = (name: string): string =>
  t({ message: `Bot ${name}`, comment: 'The name of a house bot in a tournament' });

interface Named {
  name: string;
  bot?: boolean;
  /** The lobby's lists tell a bot only by its id. */
  playerId?: string | null;
}

/** A seat's or an entrant's name. Those that the server gives are English, and are translated. */
export function shownName({ name, bot, playerId }: Named): string {
  const ownName = (bot ?? playerId?.startsWith('house-bot')) && /^Bot (.+)/.exec(name)?.[1];
  return ownName ? botName(ownName) : (GIVEN_NAMES.get(name) ?? name);
}

/** For use inside a sentence: Unicode bidi isolates keep a right-to-left name from reordering it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

/** Empty while the seat is. */
export const seatName = ({ seats }: { seats: readonly (Named | null)[] }, seat: Seat): string =>
  shownName(seats[seat] ?? { name: '' });

export const nameIn = (match: Match, seat: Seat): string => isolated(seatName(match, seat));
