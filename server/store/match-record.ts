import type { ResolvedRules } from '../../shared/engine/catalogue.ts';
import type { Concession } from '../../shared/engine/concession.ts';
import type { BotLevel, Outcome } from '../../shared/engine/game.ts';
import { bySeat, SEATS, type BySeat, type Seat } from '../../shared/engine/seat.ts';
import type { SeriesSettings } from '../../shared/engine/series.ts';
import type { AbortReason, Phase, SeatRating } from '../../shared/protocol/match.ts';
import { fromJson, toJson } from './json.ts';
import type { Tables } from './schema.ts';

export interface SeatRecord {
  playerId: string;
  name: string;
  /** True for anyone who is not a registered player, such as a house bot. */
  bot: boolean;
  /** Null unless it is a house bot. */
  botLevel: BotLevel | null;
  /** Null until one is submitted. */
  loadout: unknown;
  /** Null until one is made in the open turn. Between turns, the one that counted in the last. */
  decision: unknown;
  /** What counts if nothing comes by the deadline. In a turn, null means the seat is not asked. */
  standby: unknown;
  /** How many turns in a row have ended without its player's decision. */
  missedTurns: number;
  /** Its player has sent something for this match: a loadout, a new draft, a decision or an input. */
  hasActed: boolean;
  rating: SeatRating | null;
}

export interface SeriesRecord extends SeriesSettings {
  /** The winners of the games before this one, null for a draw. */
  earlier: (Seat | null)[];
  /** Null in the first game. */
  firstId: string | null;
  nextId: string | null;
  /** Whoever resigned this game has given up the rest of the series too. */
  isGivenUp?: boolean;
}

/** All that is stored of a match, secrets included. It never goes to a client as it is. */
export interface MatchRecord {
  id: string;
  game: string;
  gameVersion: number;
  rules: ResolvedRules;
  seed: string;
  phase: Phase;
  seats: BySeat<SeatRecord | null>;
  /** A match is private exactly when it has one. */
  invite: string | null;
  reservedFor: string[] | null;
  /** Every viewer sees the game's secrets during the battle. */
  open: boolean;
  tickMs: number | null;
  prepareMs: number;
  deadline: number | null;
  /** The number of the turn that is open, or null. */
  turn: number | null;
  /** The last tick of an ended match. For a running one it may lag behind the battle. */
  tick: number;
  outcome: Outcome | null;
  concession: Concession | null;
  abortReason: AbortReason | null;
  rematchId: string | null;
  quick: boolean;
  rated: boolean;
  series: SeriesRecord | null;
  tournamentId: string | null;
  /** Null unless paused. Then the time left until the deadline, or 0 during a battle. */
  heldMs: number | null;
  /**
   * Set by a tournament, to keep the battle from starting once both seats are ready. It is `held`
   * until further notice, or in a `countdown` until the deadline.
   */
  startGate: 'held' | 'countdown' | null;
  /** An external judge runs the match and posts its ticks to the relay. */
  relayed: boolean;
  /** Seat 1 stays empty. */
  solo: boolean;
  createdAt: number;
  endedAt: number | null;
}

export const matchRow = (match: MatchRecord): Tables['matches'] => ({
  id: match.id,
  game: match.game,
  game_version: match.gameVersion,
  rules_name: match.rules.name,
  rules: JSON.stringify(match.rules.values),
  seed: match.seed,
  phase: match.phase,
  invite: match.invite,
  reserved_for: toJson(match.reservedFor),
  is_open: Number(match.open),
  tick_ms: match.tickMs,
  prepare_ms: match.prepareMs,
  deadline: match.deadline,
  turn: match.turn,
  tick: match.tick,
  outcome: toJson(match.outcome),
  concession: toJson(match.concession),
  abort_reason: match.abortReason,
  rematch_id: match.rematchId,
  is_quick: Number(match.quick),
  is_rated: Number(match.rated),
  series: toJson(match.series),
  tournament_id: match.tournamentId,
  held_ms: match.heldMs,
  start_gate: match.startGate,
  is_relayed: Number(match.relayed),
  is_solo: Number(match.solo),
  created_at: match.createdAt,
  ended_at: match.endedAt,
});

export const seatRows = ({ id, seats, phase, endedAt }: MatchRecord): Tables['seats'][] =>
  SEATS.flatMap((seat) => {
    const taken = seats[seat];
    if (!taken) return [];
    const { playerId, name, bot, botLevel, loadout, decision, standby, missedTurns, rating } =
      taken;
    return {
      match_id: id,
      seat,
      player_id: playerId,
      name,
      is_bot: Number(bot),
      bot_level: botLevel,
      loadout: toJson(loadout),
      decision: toJson(decision),
      standby: toJson(standby),
      missed_turns: missedTurns,
      has_acted: Number(taken.hasActed),
      rating: toJson(rating),
      finished_at: phase === 'finished' ? endedAt : null,
    };
  });

const seatFromRow = (row: Tables['seats']): SeatRecord => ({
  playerId: row.player_id,
  name: row.name,
  bot: row.is_bot === 1,
  botLevel: row.bot_level as BotLevel | null,
  loadout: fromJson(row.loadout),
  decision: fromJson(row.decision),
  standby: fromJson(row.standby),
  missedTurns: row.missed_turns,
  hasActed: row.has_acted === 1,
  rating: fromJson(row.rating) as SeatRating | null,
});

export const matchFromRows = (row: Tables['matches'], seats: Tables['seats'][]): MatchRecord => ({
  id: row.id,
  game: row.game,
  gameVersion: row.game_version,
  rules: { name: row.rules_name, values: fromJson(row.rules) },
  seed: row.seed,
  phase: row.phase as Phase,
  seats: bySeat((seat) => seats.filter((each) => each.seat === seat).map(seatFromRow)[0] ?? null),
  invite: row.invite,
  reservedFor: fromJson(row.reserved_for) as string[] | null,
  open: row.is_open === 1,
  tickMs: row.tick_ms,
  prepareMs: row.prepare_ms,
  deadline: row.deadline,
  turn: row.turn,
  tick: row.tick,
  outcome: fromJson(row.outcome) as Outcome | null,
  concession: fromJson(row.concession) as Concession | null,
  abortReason: row.abort_reason as AbortReason | null,
  rematchId: row.rematch_id,
  quick: row.is_quick === 1,
  rated: row.is_rated === 1,
  series: fromJson(row.series) as SeriesRecord | null,
  tournamentId: row.tournament_id,
  heldMs: row.held_ms,
  startGate: row.start_gate as MatchRecord['startGate'],
  relayed: row.is_relayed === 1,
  solo: row.is_solo === 1,
  createdAt: row.created_at,
  endedAt: row.ended_at,
});
