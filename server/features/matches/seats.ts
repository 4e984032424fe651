import { randomInt } from 'node:crypto';
import type { Game } from '../../../shared/engine/game.ts';
import { SEATS, type Seat } from '../../../shared/engine/seat.ts';
import type { Match } from '../../../shared/protocol/match.ts';
import { message } from '../../../shared/text/message.ts';
import type { OnlineIds } from '../presence/index.ts';
import { requestError } from '../../lib/request-error.ts';
import type { MatchRecord, SeatRecord } from '../../store/match-record.ts';

/** Against a bot or alone nobody is kept waiting, so a beginner has time to read the rules. */
export const PRACTICE_SECONDS = 3600;

export const MAX_MISSED_TURNS = 2;

export const seatOf = (match: MatchRecord, playerId: string | undefined): Seat | undefined =>
  SEATS.find((seat) => playerId !== undefined && match.seats[seat]?.playerId === playerId);

export function requireSeat(match: MatchRecord, playerId: string): Seat {
  const seat = seatOf(match, playerId);
  if (seat === undefined)
    throw requestError('ERR_FORBIDDEN', message('match.noSeat', 'you have no seat in this match'));
  return seat;
}

export const seatsIn = ({ solo }: MatchRecord): Seat[] => (solo ? [0] : SEATS);

/** The ids of the seated players, without the house bot. */
export const humanIdsIn = ({ seats }: Pick<MatchRecord, 'seats'>): string[] =>
  seats.filter((seat): seat is SeatRecord => seat?.bot === false).map(({ playerId }) => playerId);

export const isReady = (match: MatchRecord, seat: Seat): boolean =>
  (match.seats[seat]?.loadout ?? null) !== null;

/** Both seats are ready, and the match's tournament has yet to start the battle. */
export const waitsForStart = (match: MatchRecord): boolean =>
  match.startGate !== null && SEATS.every((seat) => isReady(match, seat));

/** The field that tells clients of it. */
export const presentStart = (match: MatchRecord): Pick<Match, 'start'> =>
  waitsForStart(match) ? { start: match.startGate === 'held' ? 'waiting' : 'countdown' } : {};

export const isAway = ({ phase, seats }: MatchRecord, seat: Seat): boolean =>
  phase === 'running' && (seats[seat]?.missedTurns ?? 0) >= MAX_MISSED_TURNS;

/** False for a player who sent nothing in a match, or went away in its turns. */
export const tookPart = ({ hasActed, missedTurns }: SeatRecord): boolean =>
  hasActed && missedTurns < MAX_MISSED_TURNS;

/** The seats whose loadout, or whose decision in the open turn, the match waits for. */
export const awaitedSeats = (match: MatchRecord): Seat[] =>
  seatsIn(match).filter((seat) => {
    if (match.turn === null) return !isReady(match, seat);
    const occupant = match.seats[seat];
    return occupant?.decision === null && occupant.standby !== null && !isAway(match, seat);
  });

export const hasPlayerOnline = (match: MatchRecord, online: OnlineIds): boolean =>
  humanIdsIn(match).some((id) => online.has(id));

/** Paused by its player. A turn that a tournament has paused only holds its deadline. */
export const isPausedBattle = ({ phase, turn, heldMs }: MatchRecord): boolean =>
  phase === 'running' && turn === null && heldMs !== null;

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
