import { at } from '../../../shared/engine/at.ts';
import { outcomeOfConcession, type Concession } from '../../../shared/engine/concession.ts';
import { bySeat, type Seat } from '../../../shared/engine/seat.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import { hasEnded, isPractice, type AbortReason } from '../../../shared/protocol/match.ts';
import { message } from '../../../shared/text/message.ts';
import { requestError } from '../../lib/request-error.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import { MATCH_ENDED } from './errors.ts';
import type { Command, CommandContext } from './commands.ts';
import {
  holdStart,
  join,
  releaseStart,
  setFallback,
  submit,
  withSeat,
  withSeats,
} from './preparation.ts';
import {
  inviteeOf,
  isBinding,
  isPausedBattle,
  isReady,
  humanIdsIn,
  requireSeat,
  seatOf,
  seatsIn,
} from './seats.ts';
import { decide, markReturned, settleTurn } from './turn-lifecycle.ts';

/**
 * The match's state machine: waiting ⇄ preparing → running → finished, or aborted. Returns the same
 * object when nothing changes, and throws a `RequestError` for a command that is not allowed.
 */
export function transition(
  match: MatchRecord,
  command: Command,
  context: CommandContext,
): MatchRecord {
  switch (command.type) {
    case 'join':
      return join(match, command.player, command.invite, context);
    case 'submit':
      return submit(match, requireSeat(match, command.playerId), command.loadout, context);
    case 'setFallback':
      return setFallback(match, command.playerId, command.loadout);
    case 'decide':
    case 'draftDecision':
      return decide(match, command);
    case 'return':
      return markReturned(match, requireSeat(match, command.playerId));
    case 'leave':
      return leave(match, requireSeat(match, command.playerId), command.quitsSeries, context);
    case 'decline':
      return decline(match, command.playerId, context);
    case 'pause':
      requireSeat(match, command.playerId);
      return pause(match, command.isPaused, context);
    case 'reseat':
      return reseat(match, command.playerId, command.player, context);
    case 'settle':
      return settle(match, context);
    case 'extend':
      if (match.heldMs !== null) return { ...match, heldMs: match.heldMs + command.byMs };
      return match.deadline === null
        ? match
        : { ...match, deadline: match.deadline + command.byMs };
    case 'pauseDeadline':
      return match.deadline === null
        ? match
        : { ...match, deadline: null, heldMs: Math.max(0, match.deadline - context.now) };
    case 'resumeDeadline':
      return match.heldMs === null
        ? match
        : { ...match, deadline: context.now + match.heldMs, heldMs: null };
    case 'holdStart':
      return holdStart(match, context.now);
    case 'releaseStart':
      return releaseStart(match, command.at);
    case 'unrate':
      return unrate(match);
    case 'cancel':
      return hasEnded(match.phase) ? match : abort(match, 'cancelled', context);
    case 'abandon':
      if (isPausedBattle(match))
        return leave(match, requireSeat(match, at(humanIdsIn(match), 0)), true, context);
      return match.phase === 'waiting' ? abort(match, 'abandoned', context) : match;
    case 'fail':
      return hasEnded(match.phase) ? match : abort(match, 'error', context);
  }
}

function decline(match: MatchRecord, playerId: string, context: CommandContext): MatchRecord {
  if (!match.reservedFor?.includes(playerId))
    throw requestError(
      'ERR_FORBIDDEN',
      message('match.rematchNotOffered', 'this match is not a rematch that was offered to you'),
    );
  if (match.phase === 'aborted') return match;
  if (inviteeOf(match) !== playerId)
    throw requestError(
      'ERR_WRONG_PHASE',
      message(
        'match.rematchAccepted',
        'you have taken your seat in this rematch; leave it instead',
      ),
    );
  return abort(match, 'declined', context);
}

function pause(match: MatchRecord, isPaused: boolean, { tick }: CommandContext): MatchRecord {
  if (!isPractice(match))
    throw requestError(
      'ERR_FORBIDDEN',
      message('match.cannotPause', 'only a solo game or a match against the house bot can pause'),
    );
  if (match.phase !== 'running' || match.turn !== null)
    throw requestError('ERR_WRONG_PHASE', message('match.noBattle', 'no battle is under way'));
  if (isPaused === isPausedBattle(match)) return match;
  return { ...match, tick, heldMs: isPaused ? 0 : null };
}

function leave(
  match: MatchRecord,
  seat: Seat,
  quitsSeries: boolean | undefined,
  context: CommandContext,
): MatchRecord {
  if (hasEnded(match.phase)) throw requestError('ERR_WRONG_PHASE', MATCH_ENDED);
  if (match.phase === 'running') {
    if (context.outcome) return settle(match, context);
    const series =
      quitsSeries && match.series ? { ...match.series, isGivenUp: true } : match.series;
    return concede({ ...match, series }, { seat, reason: 'resign' }, context);
  }
  if (isBinding(match)) return concede(match, { seat, reason: 'forfeit' }, context);
  const next = withSeat(match, seat, null, context.now);
  return humanIdsIn(next).length > 0 ? next : abort(next, 'left', context);
}

function reseat(
  match: MatchRecord,
  playerId: string,
  { id, name }: Player,
  { tick }: CommandContext,
): MatchRecord {
  if (hasEnded(match.phase) || seatOf(match, playerId) === undefined) return match;
  const seats = bySeat((seat) => {
    const occupant = match.seats[seat];
    return occupant?.playerId === playerId
      ? { ...occupant, playerId: id, name, missedTurns: 0 }
      : occupant;
  });
  const reseated = { ...match, seats, tick };
  return id === playerId ? reseated : unrate(reseated);
}

/** Enforces the deadline: fallback loadouts are submitted, and a seat that still has none forfeits. */
function settle(match: MatchRecord, context: CommandContext): MatchRecord {
  if (match.phase === 'running' && context.outcome) {
    return { ...end(match, context), phase: 'finished', outcome: context.outcome };
  }
  if (match.phase === 'running') return settleTurn(match, context);
  if (match.deadline === null || context.now < match.deadline) return match;
  if (match.startGate === 'countdown')
    return withSeats({ ...match, startGate: null }, match.seats, context.now);
  const seats = bySeat((seat) => {
    const occupant = match.seats[seat];
    return occupant && { ...occupant, loadout: occupant.loadout ?? occupant.standby };
  });
  const [late, alsoLate] = seatsIn(match).filter((seat) => !isReady({ ...match, seats }, seat));
  if (late === undefined) return withSeats(match, seats, context.now);
  return alsoLate !== undefined || match.solo
    ? abort(match, 'no-show', context)
    : concede(match, { seat: late, reason: 'forfeit' }, context);
}

function unrate(match: MatchRecord): MatchRecord {
  if (!match.rated) return match;
  const seats = bySeat((seat) => match.seats[seat] && { ...match.seats[seat], rating: null });
  return { ...match, seats, rated: false };
}

function end(match: MatchRecord, { now, tick, inputSeats }: CommandContext): MatchRecord {
  const seats = bySeat((seat) => {
    const occupant = match.seats[seat];
    const hasOnlySentInput = occupant && !occupant.hasActed && inputSeats?.includes(seat);
    return hasOnlySentInput ? { ...occupant, hasActed: true } : occupant;
  });
  const ended = {
    ...match,
    seats,
    startGate: null,
    turn: null,
    deadline: null,
    heldMs: null,
    tick,
    endedAt: now,
  };
  // An organiser chooses when a match is played, so its players may not even know of it.
  const wasMissed = match.tournamentId !== null && seats.some((seat) => !seat?.hasActed);
  return wasMissed ? unrate(ended) : ended;
}

const concede = (
  match: MatchRecord,
  concession: Concession,
  context: CommandContext,
): MatchRecord => ({
  ...end(match, context),
  phase: 'finished',
  concession,
  outcome: context.outcomeOnLeaving ?? outcomeOfConcession(concession),
});

const abort = (
  match: MatchRecord,
  abortReason: AbortReason,
  context: CommandContext,
): MatchRecord => ({
  ...end(match, context),
  phase: 'aborted',
  abortReason,
});
