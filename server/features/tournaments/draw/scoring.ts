import { otherSeat, SEATS, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import { scoreForfeit, scoreSeries } from '../../../../shared/engine/series.ts';
import type {
  EntrantId,
  PairingRecord,
  TournamentRecord,
} from '../../../store/tournament-record.ts';
import { hasStarted, isEntrant } from './pairings.ts';
import { seriesTermsOf, winnersSoFar } from './record-results.ts';

/** One entrant's score from one round. */
export interface RoundResult {
  /** Only where there was an opponent. */
  pairingId?: string;
  opponent: EntrantId | null;
  /** The column of the standings that it counts in. */
  column: 'wins' | 'draws' | 'losses' | 'byes' | null;
  points: number;
  /** Games won, less games lost. */
  games: number;
  /** False for a bye, a missed round, and a forfeit before any battle. */
  wasPlayed: boolean;
}

export const NO_RESULT: RoundResult = {
  opponent: null,
  column: null,
  points: 0,
  games: 0,
  wasPlayed: false,
};

const POINTS = { wins: 1, draws: 0.5, losses: 0 };

export const isDraw = ({ result }: PairingRecord): boolean =>
  result?.winner === null && (result.cause === 'play' || result.cause === 'organiser');

/** Both seats for a double no-show, even where the higher seed advances. */
export function forfeitedSeats(pairing: PairingRecord): Seat[] {
  const { result, sides } = pairing;
  if (result?.cause !== 'no-show' && result?.cause !== 'withdrawal') return [];
  const winner = result.cause === 'no-show' ? winnersSoFar(pairing).at(-1) : result.winner;
  return SEATS.filter((seat) => seat !== winner && isEntrant(sides[seat]));
}

/** A no-show is stored as a last game, which was never fought. */
const winnersOfBattles = (pairing: PairingRecord): (Seat | null)[] =>
  winnersSoFar(pairing).slice(0, pairing.result?.cause === 'no-show' ? -1 : undefined);

const winsAfterForfeit = (
  tournament: TournamentRecord,
  pairing: PairingRecord,
  forfeiter: Seat,
): BySeat<number> =>
  scoreForfeit(seriesTermsOf(tournament, pairing), winnersOfBattles(pairing), forfeiter).wins;

/** The score of a pairing's series. Whoever forfeits loses every game that was still needed. */
export function winsOf(tournament: TournamentRecord, pairing: PairingRecord): BySeat<number> {
  const [forfeiter, ...others] = forfeitedSeats(pairing);
  const hasOneForfeiter = forfeiter !== undefined && others.length === 0;
  return hasOneForfeiter && pairing.sides.every(isEntrant) && tournament.scoringVersion > 1
    ? winsAfterForfeit(tournament, pairing, forfeiter)
    : scoreSeries(seriesTermsOf(tournament, pairing), winnersSoFar(pairing)).wins;
}

function gameDifference(tournament: TournamentRecord, pairing: PairingRecord, seat: Seat): number {
  const { winner = null, cause } = pairing.result ?? {};
  const forfeiters = forfeitedSeats(pairing);
  // Version 1 counted a forfeit as it does a corrected result: one game, whatever had been played.
  if (cause === 'organiser' || (forfeiters.length > 0 && tournament.scoringVersion === 1)) {
    return winner === null ? 0 : winner === seat ? 1 : -1;
  }
  const wins = forfeiters.includes(seat)
    ? winsAfterForfeit(tournament, pairing, seat)
    : winsOf(tournament, pairing);
  return wins[seat] - wins[otherSeat(seat)];
}

/** One side's score from a decided pairing. */
export function resultOf(
  tournament: TournamentRecord,
  pairing: PairingRecord,
  seat: Seat,
): RoundResult {
  const { result, sides, sources, games } = pairing;
  const opponent = sides[otherSeat(seat)];
  const forfeiters = forfeitedSeats(pairing);
  const hasForfeited = forfeiters.includes(seat) && tournament.scoringVersion > 1;
  const hasWon = result?.winner === seat && !hasForfeited;
  if (!isEntrant(opponent)) {
    // In a round robin everyone sits out once, so there it is worth nothing.
    const points = Number(tournament.terms.format === 'swiss');
    if (hasWon) return { ...NO_RESULT, column: 'byes', points };
    // Withdrawing from a knockout counts as lost games, even if there was no opponent yet.
    return {
      ...NO_RESULT,
      games: hasForfeited && sources ? gameDifference(tournament, pairing, seat) : 0,
    };
  }
  const column = hasWon ? 'wins' : isDraw(pairing) ? 'draws' : 'losses';
  const hadBattle = winnersOfBattles(pairing).length > 0 || games.some(({ hasBegun }) => hasBegun);
  return {
    pairingId: pairing.id,
    opponent,
    column,
    points: POINTS[column],
    games: gameDifference(tournament, pairing, seat),
    wasPlayed: forfeiters.length === 0 || hadBattle,
  };
}

/** The last league round and batch that count. After an early end, the last with a result. */
export function reachedIn(tournament: TournamentRecord): { round: number; session: number } {
  const { phase, endedEarly, pairings, round, session } = tournament;
  if (phase !== 'finished') return { round, session };
  const decided = pairings.filter((each) => each.result && (hasStarted(each) || !endedEarly));
  const highest = (valueOf: (pairing: PairingRecord) => number): number =>
    decided.reduce((most, each) => Math.max(most, valueOf(each)), 0);
  return {
    round: highest((each) => (each.sources ? 0 : each.round)),
    session: endedEarly ? highest((each) => each.session) : Infinity,
  };
}

/**
 * Returns a test of whether a pairing counts in the standings. Byes and withdrawals are decided
 * ahead of their round, but count only once that round has started.
 */
export function countedIn(tournament: TournamentRecord): (pairing: PairingRecord) => boolean {
  const reached = reachedIn(tournament);
  return (pairing) => {
    const { result, sources, round } = pairing;
    if (!result) return false;
    if (tournament.scoringVersion === 1)
      return result.cause !== 'bye' || sources !== null || round <= tournament.round;
    if (hasStarted(pairing) || result.cause === 'organiser') return true;
    return sources ? (result.session ?? -1) < reached.session : round <= reached.round;
  };
}
