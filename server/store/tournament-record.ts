import type { BotLevel } from '../../shared/engine/game.ts';
import type { BySeat, Seat } from '../../shared/engine/seat.ts';
import type {
  Bracket,
  Cause,
  TournamentPhase,
  TournamentTerms,
} from '../../shared/protocol/tournament.ts';
import type { Message } from '../../shared/text/message.ts';

// These are stored as JSON, so a change to their shape needs a migration, unless it adds an
// optional field.

/** Identifies an entrant. It stays the same when the seat moves to another player. */
export type EntrantId = number;

export interface Entrant {
  id: EntrantId;
  playerId: string;
  name: string;
  botLevel: BotLevel | null;
  absence: 'left' | 'removed' | null;
  /** `absence` before a removal after the end, which a reinstatement restores. */
  absenceAtEnd?: 'left' | null;
  isBanned?: boolean;
  /** Not being paired in a continuous event. */
  onBreak?: 'chosen' | 'missed';
  /** From when a continuous event may pair them. Null during a match, and absent while away. */
  freeAt?: number | null;
  /** When a continuous event last paired them. */
  pairedAt?: number;
  /** Banned in the first release, in a finished tournament: the name is hidden, the rank stays. */
  isNameHidden?: boolean;
  /** The players who held this seat before it moved to another device. */
  formerPlayerIds?: string[];
  /** In a season's night: the member whom they entered as, who may since be merged or removed. */
  memberId?: string;
  /** Their team in the season, as it was when the night started. */
  team?: string;
  /** The last loadout submitted in this tournament, or the draft that came with a moved seat. */
  loadout: unknown;
  /** Moves the seat to another device. Once used, it works only for the seat's current player. */
  seatCode: { hash: string; isUsed: boolean } | null;
}

/** Where a side of a knockout pairing comes from. */
export type SideSource = { entrant: EntrantId | null } | { winnerOf: string } | { loserOf: string };

/** Null is an empty side, as in a bye. It is `unknown` until an earlier pairing is decided. */
export type PairingSide = EntrantId | null | 'unknown';

export interface PairingMatch {
  matchId: string;
  /** The pairing's first side sits in seat 1. */
  isSwapped?: boolean;
  /** A `void` game was aborted by a withdrawal or by the organiser. */
  state: 'open' | 'played' | 'void';
  winner: Seat | null;
  /** Its battle had begun. This matters only for a `void` game. */
  hasBegun?: boolean;
}

export interface PairingResult {
  winner: Seat | null;
  cause: Cause;
  /** For a withdrawal: the batch during which it decided the pairing. */
  session?: number;
}

export interface PairingRecord {
  id: string;
  bracket: Bracket;
  round: number;
  slot: number;
  /** Null in a league (Swiss or round robin), where the sides are fixed. */
  sources: BySeat<SideSource> | null;
  sides: BySeat<PairingSide>;
  /** The number of the batch in which it started, or 0 until then. */
  session: number;
  /** Set between the games of a series. */
  nextGameAt: number | null;
  games: PairingMatch[];
  result: PairingResult | null;
  /** The result that it had before the organiser corrected it. */
  overruled?: PairingResult | null;
}

/**
 * `{3}` in the text or a value stands for entrant 3, so that a deleted player's name is not kept
 * here. What an earlier release stored has no `key`.
 */
export interface LogEntry extends Omit<Message, 'message'> {
  at: number;
  text: string;
}

export interface TournamentRecord {
  id: string;
  terms: TournamentTerms;
  phase: TournamentPhase;
  /** The version of the scoring rules. A tournament that finished under version 1 keeps it. */
  scoringVersion: 1 | 2;
  organiserIds: string[];
  keyHash: string;
  address: string | null;
  /** In seed order, once the tournament has started. */
  entrants: Entrant[];
  lastEntrantId: EntrantId;
  /** A knockout pairing comes after those that feed it. */
  pairings: PairingRecord[];
  /** Pairings that a correction removed. Each is restored if its sides meet there again. */
  dropped?: PairingRecord[];
  /** Every match that it has created, including those that a correction has removed. */
  matchIds: string[];
  /** The entrants of the top cut (the knockout after a Swiss), in their seed order there. */
  cut: EntrantId[];
  /** Fixed at the start, and 0 in other formats. */
  swissRounds: number;
  /** The number of the current batch: the pairings that are started together. */
  session: number;
  /** The last league round that has started. */
  round: number;
  nextAt: number | null;
  pausedAt: number | null;
  /** When a continuous event stops pairing. Set at its start. */
  endsAt?: number;
  isTimeUp?: boolean;
  /** When a continuous event next has someone to pair, or else `endsAt`. */
  nextPairingAt?: number;
  /** An organiser holds the start of the tournament, or of its next battles. */
  isHeld?: boolean;
  /** The game that an organiser chose for the projector. The choice covers its whole pairing. */
  featuredMatchId?: string;
  /** The players whom an organiser keeps out of the best predictors. */
  removedPredictorIds?: string[];
  endedEarly: boolean;
  log: LogEntry[];
  createdAt: number;
  /** Absent before the start, and in what an earlier release stored. */
  startedAt?: number;
}

/** The players who are sent every change without watching the tournament. */
export const participantsOf = ({ organiserIds, entrants }: TournamentRecord): string[] => [
  ...organiserIds,
  ...entrants.flatMap(({ playerId, botLevel, formerPlayerIds = [] }) =>
    botLevel ? [] : [playerId, ...formerPlayerIds],
  ),
];

export const playedAtOf = ({ startedAt, createdAt }: TournamentRecord): number =>
  startedAt ?? createdAt;
