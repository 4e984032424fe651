import { isDeepStrictEqual } from 'node:util';
import { SEATS } from '../../../shared/engine/seat.ts';
import {
  hasEnded,
  isBeforeBattle,
  type Match,
  type OwnSeat,
  type RematchOffer,
} from '../../../shared/protocol/match.ts';
import type { MatchRecord } from '../../store/match-record.ts';
import type { MatchState } from './match-state.ts';
import {
  awaitedSeats,
  inviteeOf,
  isAway,
  isBinding,
  isPausedBattle,
  humanIdsIn,
  presentStart,
  seatOf,
  seatsIn,
} from './seats.ts';
import { presentSeries } from './series.ts';
import type { OnlineIds } from '../presence/index.ts';

/** One value for everybody or, where players see more than spectators, one for each player too. */
export interface PerViewer<Value> {
  shared: Value;
  players: [playerId: string, value: Value][];
}

export function perViewer<Value>(
  { record, game, inputBuffer }: MatchState,
  present: (playerId?: string) => Value,
): PerViewer<Value> {
  const playerIds = game.hasSecrets || inputBuffer ? humanIdsIn(record) : [];
  return { shared: present(), players: playerIds.map((id) => [id, present(id)]) };
}

/** What a player sees of the battle, or a spectator if `playerId` has no seat. */
export function presentView(
  { record, simulation, final, inputBuffer }: MatchState,
  playerId?: string,
): unknown {
  if (final) return final.view;
  const seat = seatOf(record, playerId);
  const viewer = record.open || hasEnded(record.phase) ? 'all' : (seat ?? 'spectator');
  const view = simulation?.view(viewer) ?? null;
  if (!inputBuffer || seat === undefined) return view;
  // Several times quicker than two spreads, and this runs for each player in every tick.
  return Object.assign({}, view, inputBuffer.receipt(seat));
}

/** All that a client gets of a stored match. Fields are listed one by one, so no secret slips through. */
export function presentMatch(state: MatchState, online: OnlineIds, playerId?: string): Match {
  const { record, simulation, final, inputBuffer } = state;
  const now = Date.now();
  const invitee = inviteeOf(record);
  return {
    id: record.id,
    game: record.game,
    rules: record.rules,
    phase: record.phase,
    seats: seatsIn(record).map((index) => {
      const seat = record.seats[index];
      return (
        seat && {
          playerId: seat.playerId,
          name: seat.name,
          ready: seat.loadout !== null,
          online: seat.bot || online.has(seat.playerId),
          ...(isAway(record, index) && { away: true as const }),
          bot: seat.bot,
          rating: seat.rating,
        }
      );
    }),
    private: record.invite !== null,
    reservedFor: record.reservedFor,
    ...(invitee && { inviteeOnline: online.has(invitee) }),
    deadline: record.deadline,
    ...presentStart(record),
    turn:
      record.turn === null
        ? null
        : {
            number: record.turn,
            waitingFor: awaitedSeats(record),
            offer: simulation?.turn()?.offer,
          },
    now,
    tickMs: record.tickMs,
    setup: final?.setup ?? simulation?.setup() ?? null,
    tick: (final ?? simulation)?.tick ?? 0,
    view: presentView(state, playerId),
    outcome: record.outcome,
    abortReason: record.abortReason,
    rematchId: record.rematchId,
    quick: record.quick,
    rated: record.rated,
    binding: isBinding(record),
    series: presentSeries(record),
    tournamentId: record.tournamentId,
    resumeAt:
      inputBuffer && inputBuffer.resumeAt > now && !isPausedBattle(record)
        ? inputBuffer.resumeAt
        : null,
    relayed: record.relayed,
    solo: record.solo,
    paused: record.heldMs !== null,
  };
}

export function presentOwnSeat({ record }: MatchState, playerId?: string): OwnSeat | null {
  const seat = seatOf(record, playerId);
  if (seat === undefined) return null;
  const { loadout, standby, decision } = record.seats[seat] ?? {};
  const own = { matchId: record.id, seat, loadout, standby, invite: record.invite };
  return record.turn === null || decision === null ? own : { ...own, decision };
}

/** A new draft, or a decision that replaces another. Only the seat's own player is told of it. */
export function differOnlyInSecrets(before: MatchRecord, after: MatchRecord): boolean {
  const publicPartOf = (match: MatchRecord): object => ({
    ...match,
    seats: SEATS.map((seat) => ({
      ...match.seats[seat],
      standby: null,
      hasActed: null,
      decision: match.seats[seat]?.decision !== null,
      missedTurns: isAway(match, seat),
    })),
  });
  const takesSecrets = isBeforeBattle(after.phase) || after.turn !== null;
  return takesSecrets && isDeepStrictEqual(publicPartOf(before), publicPartOf(after));
}

export function presentOffer({ record }: Pick<MatchState, 'record'>): RematchOffer {
  const host = inviteeOf(record) === undefined ? null : record.seats.find(Boolean);
  return { matchId: record.id, game: record.game, from: host?.name ?? null };
}
