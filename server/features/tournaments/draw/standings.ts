import { at } from '../../../../shared/engine/at.ts';
import type { Criterion } from '../../../../shared/protocol/tournament.ts';
import { compareKeys } from '../../../../shared/tournaments/compare-keys.ts';
import { CRITERIA } from '../../../../shared/tournaments/formats.ts';
import type {
  Entrant,
  PairingRecord,
  PairingSide,
  TournamentRecord,
} from '../../../store/tournament-record.ts';
import { isActive, isRemoved, loserOf, winnerOf } from './pairings.ts';
import { countedIn, forfeitedSeats } from './scoring.ts';
import { cutTotals, leagueTotals, type Totals } from './totals.ts';
import { scoresIn } from './tie-breaks.ts';

export interface Row extends Pick<
  Totals,
  'entrant' | 'wins' | 'draws' | 'losses' | 'byes' | 'streak'
> {
  seed: number;
  isOut: boolean;
  cut: Pick<Totals, 'wins' | 'losses' | 'byes'>;
  scores: Partial<Record<Criterion, number>>;
}

/** Deeper than any round. */
const FINAL_DEPTH = 1000;

function depthOf({ bracket, round }: PairingRecord, isDouble: boolean): number {
  if (bracket === 'final') return FINAL_DEPTH + round;
  return isDouble && bracket === 'main' ? Math.max(1, 2 * round - 2) : round;
}

interface Progress {
  isIn: boolean;
  /** Ranks those who are still in, if the tournament ends early. */
  isUnbeaten: boolean;
  depth: number;
}

/** How far each entrant of a knockout came, judged by the last pairing that they have reached. */
function progressIn(tournament: TournamentRecord): (entrant: Entrant) => Progress {
  const { pairings, terms, scoringVersion } = tournament;
  const counts = countedIn(tournament);
  const last = new Map<PairingSide, PairingRecord>();
  const beaten = new Set<PairingSide>();
  for (const pairing of pairings.filter(({ sources }) => sources)) {
    for (const side of pairing.sides) {
      const previous = last.get(side);
      if (!previous || counts(previous)) last.set(side, pairing);
    }
    if (!counts(pairing)) continue;
    beaten.add(loserOf(pairing));
    // A double no-show is a loss for the seed who advances too.
    if (scoringVersion > 1)
      for (const seat of forfeitedSeats(pairing)) beaten.add(pairing.sides[seat]);
  }
  return (entrant) => {
    const { id } = entrant;
    const pairing = last.get(id);
    if (!pairing) return { isIn: false, isUnbeaten: false, depth: 0 };
    const isIn = pairing.result ? winnerOf(pairing) === id : isActive(entrant);
    return {
      isIn,
      isUnbeaten: isIn && !beaten.has(id),
      depth: depthOf(pairing, terms.format === 'double'),
    };
  };
}

/** Everyone who entered, best first. Someone who was removed or banned comes last. */
export function standingsOf(
  tournament: TournamentRecord,
  league = leagueTotals(tournament),
): Row[] {
  const criteria = CRITERIA[tournament.terms.format];
  const cuts = cutTotals(tournament);
  const scoresOf = scoresIn(tournament, league);
  const progressOf = progressIn(tournament);
  const hasKnockout = tournament.pairings.some(({ sources }) => sources);

  const ranked = league.map((each, index) => {
    const { entrant, draws, streak } = each;
    const { wins, losses, byes } = at(cuts, index);
    const all = scoresOf(each);
    const scores = Object.fromEntries(criteria.map((criterion) => [criterion, all[criterion]]));
    const { isIn, isUnbeaten, depth } = progressOf(entrant);
    const isOut = hasKnockout && !isIn;
    // Written out, since a literal that starts with a spread is many times slower to build.
    const row = {
      entrant,
      draws,
      scores,
      isOut,
      wins: each.wins + wins,
      losses: each.losses + losses,
      byes: each.byes + byes,
      cut: { wins, losses, byes },
      seed: index + 1,
      ...(streak !== undefined && { streak }),
    };
    const sortKey = [
      ...[!isRemoved(entrant), isIn, isUnbeaten].map(Number),
      depth,
      ...Object.values(scores),
    ];
    return { row, sortKey };
  });
  return ranked.sort((a, b) => compareKeys(b.sortKey, a.sortKey)).map(({ row }) => row);
}
