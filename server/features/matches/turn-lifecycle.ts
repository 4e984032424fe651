import { isDeepStrictEqual } from 'node:util';
import { bySeat, type Seat } from '../../../shared/engine/seat.ts';
import { hasEnded, isPractice } from '../../../shared/protocol/match.ts';
import { message } from '../../../shared/text/message.ts';
import { requestError, valueOrThrow } from '../../lib/request-error.ts';
import type { MatchRecord, SeatRecord } from '../../store/match-record.ts';
import { MATCH_ENDED } from './errors.ts';
import type { CommandContext, TurnCommand } from './commands.ts';
import {
  awaitedSeats,
  isAway,
  isPausedBattle,
  MAX_MISSED_TURNS,
  PRACTICE_SECONDS,
} from './seats.ts';

// The part of the state machine that a running match uses when it stops for decisions.

const withEachSeat = (
  match: MatchRecord,
  changesFor: (occupant: SeatRecord, seat: Seat) => Partial<SeatRecord>,
): MatchRecord['seats'] =>
  bySeat((seat) => {
    const occupant = match.seats[seat];
    const changed = occupant && { ...occupant, ...changesFor(occupant, seat) };
    return isDeepStrictEqual(changed, occupant) ? occupant : changed;
  });

/** Returns the same match if the seat already has these values. */
function withSeatChanged(match: MatchRecord, own: Seat, changes: Partial<SeatRecord>): MatchRecord {
  const seats = withEachSeat(match, (_, seat) => (seat === own ? changes : {}));
  return seats[own] === match.seats[own] ? match : { ...match, seats };
}

/** Opens the turn that the battle has reached, and ends it once nobody is awaited or time is up. */
export function settleTurn(match: MatchRecord, { turn, tick, now }: CommandContext): MatchRecord {
  if (!turn || isPausedBattle(match)) return match;
  const seconds = isPractice(match) ? PRACTICE_SECONDS : turn.seconds;
  const open =
    match.turn === turn.number
      ? match
      : {
          ...match,
          tick,
          turn: turn.number,
          deadline: now + seconds * 1000,
          seats: withEachSeat(match, (_, seat) => ({
            decision: null,
            standby: turn.defaults[seat],
          })),
        };
  const isTimeUp = now >= (open.deadline ?? Infinity);
  return isTimeUp || awaitedSeats(open).length === 0 ? endTurn(open) : open;
}

/** The match goes on by one tick. Each seat's `decision` is then the one that counted. */
const endTurn = (match: MatchRecord): MatchRecord => ({
  ...match,
  tick: match.tick + 1,
  turn: null,
  deadline: null,
  heldMs: null,
  seats: withEachSeat(match, ({ bot, decision, standby, missedTurns }) => {
    const hasMissed = !bot && decision === null && standby !== null;
    return {
      decision: decision ?? standby,
      standby: null,
      missedTurns: missedTurns + Number(hasMissed),
    };
  }),
});

/** Stores a decision, or a draft as the standby. Either shows that the player is there. */
export function decide(
  match: MatchRecord,
  { type, seat, turn, decision }: TurnCommand,
): MatchRecord {
  if (match.turn !== turn) {
    const cause = hasEnded(match.phase)
      ? MATCH_ENDED
      : message('match.turnNotOpen', 'turn {turn} is not open', { turn });
    throw requestError('ERR_WRONG_PHASE', cause);
  }
  const field = type === 'decide' ? 'decision' : 'standby';
  const next = withSeatChanged(match, seat, {
    [field]: valueOrThrow(decision),
    missedTurns: 0,
    hasActed: true,
  });
  // The deadline is left to the monitor, which first adds the time of any outage.
  return awaitedSeats(next).length === 0 ? endTurn(next) : next;
}

/** A player who returns is waited for again, but is away after one more missed turn. */
export const markReturned = (match: MatchRecord, seat: Seat): MatchRecord =>
  isAway(match, seat) ? withSeatChanged(match, seat, { missedTurns: MAX_MISSED_TURNS - 1 }) : match;
