import { randomInt } from 'node:crypto';
import type { Game } from '../../../shared/engine/game.ts';
import { SEATS, type Seat } from '../../../shared/engine/seat.ts';
import type { OnlineIds } from '../presence/index.ts';
import type { MatchRecord } from '../../store/match-record.ts';

export const seatOf = (match: MatchRecord, playerId: string | undefined): Seat | undefined =>
  SEATS.find((seat) => playerId !== undefined && match.seats[seat]?.playerId === playerId);

export const seatsIn = ({ solo }: MatchRecord): Seat[] => (solo ? [0] : SEATS);

/** The ids of the seated players, without the house bot. */
export const humanIdsIn = ({ seats }: Pick<MatchRecord, 'seats'>): string[] =>
  seats.flatMap((seat) => (seat && !seat.bot ? seat.playerId : []));

export const isReady = (match: MatchRecord, seat: Seat): boolean =>
  (match.seats[seat]?.loadout ?? null) !== null;

export const hasPlayerOnline = (match: MatchRecord, online: OnlineIds): boolean =>
  humanIdsIn(match).some((id) => online.has(id));

export const isPausedBattle = ({ phase, heldMs }: MatchRecord): boolean =>
  phase === 'running' && heldMs !== null;

/** The player to whom a rematch is offered. */
export const inviteeOf = (match: MatchRecord): string | undefined =>
  match.phase === 'waiting'
    ? match.reservedFor?.find((id) => seatOf(match, id) === undefined)
    : undefined;

/** Nobody else could take these seats, so giving one up is a forfeit. */
export const isBinding = ({ quick, series, tournamentId }: MatchRecord): boolean =>
  quick || tournamentId !== null || (series?.earlier.length ?? 0) > 0;

/** In a game where one seat has an advantage, a coin toss decides who gets it. */
export const shouldSwapSeats = ({ hasUnevenSeats }: Game): boolean =>
  hasUnevenSeats === true && randomInt(2) === 1;
