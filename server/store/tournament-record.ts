import type { BotLevel } from '../../shared/engine/game.ts';
import type { BySeat, Seat } from '../../shared/engine/seat.ts';
import type {
  Bracket,
  Cause,
  TournamentPhase,
  TournamentTerms,
} from '../../shared/protocol/tournament.ts';

// These are stored as JSON, so a change to their shape needs a migration, unless it adds an
// optional field.

/** An entrant's own number. It stays when the seat passes to another player. */
export type EntrantId = number;

export interface Entrant {
  id: EntrantId;
  playerId: string;
  name: string;
  botLevel: BotLevel | null;
  absence: 'left' | 'removed' | null;
  /** Set by a removal after the end, so that a reinstatement undoes that and no more. */
  absenceAtEnd?: 'left' | null;
  isBanned?: boolean;
  /** A ban under the first release, in a tournament that it finished. The rank stays. */
  isNameHidden?: boolean;
  /** Those from whom the seat was moved. */
  formerPlayerIds?: string[];
  /** The last that they submitted in this tournament, or the draft that came with a moved seat. */
  loadout: unknown;
  /** Once used, it answers only the player who holds the seat. */
  seatCode: { hash: string; isUsed: boolean } | null;
}

/** Where a side of a knockout pairing comes from. */
export type SideSource = { entrant: EntrantId | null } | { winnerOf: string } | { loserOf: string };

/** Null is nobody. */
export type PairingSide = EntrantId | null | 'unknown';

export interface GameRecord {
  matchId: string;
  /** The pairing's first side sits in seat 1. */
  isSwapped?: boolean;
  /** `void` was cut short by a withdrawal or by the organiser. */
  state: 'open' | 'played' | 'void';
  winner: Seat | null;
  /** Its battle had begun, which matters only if it was then cut short. */
  hasBegun?: boolean;
}

export interface PairingResult {
  winner: Seat | null;
  cause: Cause;
  /** Of a withdrawal: the session in which it settled the pairing. */
  session?: number;
}

export interface PairingRecord {
  id: string;
  bracket: Bracket;
  round: number;
  slot: number;
  /** Null in a league, where the sides are fixed. */
  sources: BySeat<SideSource> | null;
  sides: BySeat<PairingSide>;
  /** In which it was called to play; 0 until then. */
  session: number;
  /** Set between the games of a series. */
  nextGameAt: number | null;
  games: GameRecord[];
  result: PairingResult | null;
  /** The result that it had before the organiser corrected it. */
  overruled?: PairingResult | null;
}

/** `{3}` in the text stands for entrant 3, so that no name outlives its player here. */
export interface LogEntry {
  at: number;
  text: string;
}

export interface TournamentRecord {
  id: string;
  terms: TournamentTerms;
  phase: TournamentPhase;
  /** The rules of its standings. One that finished under version 1 stays with it for good. */
  scoringVersion: 1 | 2;
  organiserIds: string[];
  keyHash: string;
  address: string | null;
  /** From the start on, in the order of their seeds. */
  entrants: Entrant[];
  lastEntrantId: EntrantId;
  /** A knockout pairing comes after those that feed it. */
  pairings: PairingRecord[];
  /** Pairings that a correction dropped from the draw. Each returns if its sides meet there again. */
  dropped?: PairingRecord[];
  /** Every match that it has opened, those too that a correction has dropped from the draw. */
  matchIds: string[];
  /** Those in the top cut, in the order of their seeds there. */
  cut: EntrantId[];
  /** Fixed at the start, and 0 in other formats. */
  swissRounds: number;
  session: number;
  /** The last league round that has been called. */
  round: number;
  nextAt: number | null;
  pausedAt: number | null;
  endedEarly: boolean;
  log: LogEntry[];
  createdAt: number;
}

/** The players who hear of every change without asking. */
export const membersOf = ({ organiserIds, entrants }: TournamentRecord): string[] => [
  ...organiserIds,
  ...entrants.flatMap(({ playerId, botLevel, formerPlayerIds = [] }) =>
    botLevel ? [] : [playerId, ...formerPlayerIds],
  ),
];
