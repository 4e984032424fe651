import type { Viewer } from '../../shared/engine/game.ts';
import { hasEnded, type Match, type OwnSeat } from '../../shared/protocol/match.ts';
import type { Presence } from '../players/presence.ts';
import type { MatchState } from './match-state.ts';
import { isBinding, seatOf } from './seats.ts';
import { presentSeries } from './series.ts';

export function viewerOf({ record }: MatchState, playerId?: string): Viewer {
  return record.open || hasEnded(record.phase) ? 'all' : (seatOf(record, playerId) ?? 'spectator');
}

/** The one filter between a stored match and a client. It names every field that it lets through. */
export function presentMatch(state: MatchState, presence: Presence, playerId?: string): Match {
  const { record, simulation } = state;
  return {
    id: record.id,
    game: record.game,
    rules: record.rules,
    phase: record.phase,
    seats: record.seats.map(
      (seat) =>
        seat && {
          playerId: seat.playerId,
          name: seat.name,
          ready: seat.loadout !== null,
          online: seat.bot || presence.isOnline(seat.playerId),
          bot: seat.bot,
          rating: seat.rating,
        },
    ),
    private: record.invite !== null,
    reservedFor: record.reservedFor,
    deadline: record.deadline,
    now: Date.now(),
    tickMs: record.tickMs,
    setup: simulation?.setup() ?? null,
    tick: simulation?.tick ?? 0,
    view: simulation?.view(viewerOf(state, playerId)) ?? null,
    outcome: record.outcome,
    abortReason: record.abortReason,
    rematchId: record.rematchId,
    quick: record.quick,
    rated: record.rated,
    binding: isBinding(record),
    series: presentSeries(record),
    tournamentId: record.tournamentId,
    resumeAt: null,
    relayed: false,
    paused: record.heldMs !== null,
  };
}

export function presentOwnSeat({ record }: MatchState, playerId?: string): OwnSeat | null {
  const seat = seatOf(record, playerId);
  if (seat === undefined) return null;
  const { loadout, standby } = record.seats[seat] ?? {};
  return { matchId: record.id, seat, loadout, standby, invite: record.invite };
}
