import { SEATS, type BySeat } from '../../../../shared/engine/seat.ts';
import { scoreForfeit } from '../../../../shared/engine/series.ts';
import type {
  Entrant,
  PairingRecord,
  PairingSide,
  TournamentRecord,
} from '../../../store/tournament-record.ts';
import { countedIn, NO_RESULT, reachedIn, resultOf, type RoundResult } from './scoring.ts';
import { scoreStreaks } from './streaks.ts';

export interface Totals {
  entrant: Entrant;
  results: RoundResult[];
  points: number;
  wins: number;
  draws: number;
  losses: number;
  byes: number;
  /** Games won, less games lost. */
  games: number;
  /** Wins in a row, in a continuous event. */
  streak?: number;
}

export const sumOver = (results: RoundResult[], value: (result: RoundResult) => number): number =>
  results.reduce((sum, each) => sum + value(each), 0);

function addUp(entrant: Entrant, results: RoundResult[]): Totals {
  const count = (name: RoundResult['column']): number =>
    results.filter(({ column }) => column === name).length;
  return {
    entrant,
    results,
    points: sumOver(results, ({ points }) => points),
    wins: count('wins'),
    draws: count('draws'),
    losses: count('losses'),
    byes: count('byes'),
    games: sumOver(results, ({ games }) => games),
  };
}

/**
 * The rounds of a Swiss in which an entrant has no result. One that they skipped by withdrawing
 * costs the games of a forfeit, so that staying away is never better than playing and losing.
 */
function missedRounds(
  tournament: TournamentRecord,
  { absence }: Entrant,
  theirs: PairingRecord[],
  lastRound: number,
): RoundResult[] {
  const { phase, endedEarly, swissRounds, terms } = tournament;
  const isOver = phase === 'finished';
  const [, forfeited] = scoreForfeit({ bestOf: terms.bestOf, tieBreaks: 0 }, [], 0).wins;
  // A Swiss stops short of its rounds when all but one have withdrawn.
  const length = isOver && !endedEarly && absence ? swissRounds : lastRound;
  const missed: RoundResult[] = [];
  for (let round = 1; round <= length; round++) {
    const pairing = theirs.find((each) => each.round === round);
    if (!pairing) {
      const hadEntered = theirs.some((each) => each.round < round);
      missed.push({ ...NO_RESULT, games: hadEntered ? -forfeited : 0 });
    } else if (isOver && !pairing.result) missed.push(NO_RESULT);
  }
  return missed;
}

/** One for each entrant, in the order of their seeds. */
function totalsOf(tournament: TournamentRecord, isCut: boolean): Totals[] {
  const { entrants, terms, scoringVersion } = tournament;
  const pairingsOf = new Map<PairingSide, PairingRecord[]>(entrants.map(({ id }) => [id, []]));
  for (const pairing of tournament.pairings) {
    if ((pairing.bracket === 'cut') !== isCut) continue;
    for (const seat of SEATS) pairingsOf.get(pairing.sides[seat])?.push(pairing);
  }
  const counts = countedIn(tournament);
  const { round } = reachedIn(tournament);
  const canMissRounds = terms.format === 'swiss' && !isCut && scoringVersion > 1;
  return entrants.map((entrant) => {
    const theirs = pairingsOf.get(entrant.id) ?? [];
    const results = theirs
      .filter(counts)
      .map((pairing) => resultOf(tournament, pairing, pairing.sides[0] === entrant.id ? 0 : 1));
    if (terms.format === 'continuous' && !isCut) {
      const streak = scoreStreaks(results);
      return { ...addUp(entrant, results), streak };
    }
    const missed = canMissRounds ? missedRounds(tournament, entrant, theirs, round) : [];
    return addUp(entrant, [...results, ...missed]);
  });
}

/** Leaves out the top cut, which earns no points. */
export const leagueTotals = (tournament: TournamentRecord): Totals[] => totalsOf(tournament, false);

export const cutTotals = (tournament: TournamentRecord): Totals[] => totalsOf(tournament, true);

/** What each side earned, by the id of each decided pairing of a continuous event. */
export function pointsByPairing(
  tournament: TournamentRecord,
  league: Totals[],
): Map<string, BySeat<number>> {
  const earned = new Map<string, BySeat<number>>();
  if (tournament.terms.format !== 'continuous') return earned;
  const firstSides = new Map(tournament.pairings.map(({ id, sides }) => [id, sides[0]]));
  for (const { entrant, results } of league) {
    for (const { pairingId = '', points } of results) {
      const [first, second] = earned.get(pairingId) ?? [0, 0];
      const isFirst = firstSides.get(pairingId) === entrant.id;
      earned.set(pairingId, isFirst ? [points, second] : [first, points]);
    }
  }
  return earned;
}
