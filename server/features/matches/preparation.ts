import { isDeepStrictEqual } from 'node:util';
import type { Result } from '../../../shared/engine/result.ts';
import { bySeat, type Seat } from '../../../shared/engine/seat.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import { hasEnded, isBeforeBattle } from '../../../shared/protocol/match.ts';
import { message } from '../../../shared/text/message.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import type { MatchRecord, SeatRecord } from '../../store/match-record.ts';
import { MATCH_ENDED } from './errors.ts';
import type { CommandContext } from './commands.ts';
import { isReady, seatOf, seatsIn, waitsForStart } from './seats.ts';

// The part of the state machine that comes before the battle: seats, loadouts and the start.

/** Before the battle, the phase follows from the seats. */
export function withSeats(
  match: MatchRecord,
  seats: MatchRecord['seats'],
  now: number,
): MatchRecord {
  const next = { ...match, seats };
  if (seatsIn(match).some((seat) => !seats[seat]))
    return { ...next, phase: 'waiting', deadline: null };
  if (seatsIn(match).every((seat) => isReady(next, seat))) {
    if (match.startGate === 'countdown') return next;
    const phase = match.startGate === 'held' ? 'preparing' : 'running';
    return { ...next, phase, deadline: null, heldMs: null };
  }
  if (match.heldMs !== null) return next;
  return { ...next, phase: 'preparing', deadline: match.deadline ?? now + match.prepareMs };
}

export function withSeat(
  match: MatchRecord,
  seat: Seat,
  occupant: SeatRecord | null,
  now: number,
): MatchRecord {
  return withSeats(
    match,
    bySeat((each) => (each === seat ? occupant : match.seats[each])),
    now,
  );
}

export const newSeat = ({ id, name }: Player): SeatRecord => ({
  playerId: id,
  name,
  bot: false,
  botLevel: null,
  loadout: null,
  decision: null,
  standby: null,
  missedTurns: 0,
  hasActed: false,
  rating: null,
});

export function join(
  match: MatchRecord,
  player: Player,
  invite: string | undefined,
  { now }: CommandContext,
): MatchRecord {
  if (seatOf(match, player.id) !== undefined) return match;
  if (match.reservedFor) {
    if (!match.reservedFor.includes(player.id)) {
      throw requestError(
        'ERR_FORBIDDEN',
        message('match.seatsReserved', 'this is a rematch, and its seats are kept for its players'),
      );
    }
  } else if (match.invite !== null && invite !== match.invite) {
    throw requestError(
      'ERR_FORBIDDEN',
      message('match.private', 'this match is private; a seat needs its invite'),
    );
  }
  const free = seatsIn(match).find((seat) => match.seats[seat] === null);
  if (free === undefined)
    throw requestError(
      'ERR_MATCH_FULL',
      match.solo
        ? message('match.solo', 'this is a solo game')
        : message('match.full', 'both seats are taken'),
    );
  if (hasEnded(match.phase)) throw requestError('ERR_WRONG_PHASE', MATCH_ENDED);
  return withSeat(match, free, newSeat(player), now);
}

export function submit(
  match: MatchRecord,
  seat: Seat,
  loadout: Result<unknown>,
  { now }: CommandContext,
): MatchRecord {
  const occupant = match.seats[seat];
  if (!occupant || (loadout.ok && isDeepStrictEqual(loadout.value, occupant.loadout))) return match;
  if (!isBeforeBattle(match.phase)) {
    const cause =
      match.phase === 'running'
        ? message('match.submitAfterStart', 'the battle has begun, so it is too late to submit')
        : message('match.submitAfterEnd', 'this match has ended, so it is too late to submit');
    throw requestError('ERR_WRONG_PHASE', cause);
  }
  return withSeat(
    match,
    seat,
    { ...occupant, loadout: valueOrThrow(loadout), hasActed: true },
    now,
  );
}

export function setFallback(match: MatchRecord, playerId: string, standby: unknown): MatchRecord {
  const own = seatOf(match, playerId);
  const occupant = own === undefined ? null : match.seats[own];
  if (occupant?.loadout !== null || !isBeforeBattle(match.phase)) return match;
  if (isDeepStrictEqual(standby, occupant.standby)) return match;
  return {
    ...match,
    seats: bySeat((seat) =>
      seat === own ? { ...occupant, standby, hasActed: true } : match.seats[seat],
    ),
  };
}

export function holdStart(match: MatchRecord, now: number): MatchRecord {
  if (match.phase !== 'preparing' || match.startGate === 'held') return match;
  return withSeats({ ...match, startGate: 'held' }, match.seats, now);
}

export function releaseStart(match: MatchRecord, at: number): MatchRecord {
  if (match.phase !== 'preparing' || match.startGate !== 'held') return match;
  return waitsForStart(match)
    ? { ...match, startGate: 'countdown', deadline: at }
    : { ...match, startGate: null };
}
