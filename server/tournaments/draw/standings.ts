import type { Criterion } from '../../../shared/protocol/tournament.ts';
import { CRITERIA } from '../../../shared/tournaments/formats.ts';
import type {
  Entrant,
  PairingRecord,
  Side,
  TournamentRecord,
} from '../../store/tournament-record.ts';
import { loserOf, winnerOf } from './pairings.ts';
import { tally, tallyLeague, type Tally } from './tally.ts';

export interface Row extends Pick<Tally, 'entrant' | 'wins' | 'draws' | 'losses' | 'byes'> {
  seed: number;
  isOut: boolean;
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
  /** It orders those who are still in, for an early end. */
  isUnbeaten: boolean;
  depth: number;
}

/** How far each entrant of a knockout came, judged by the last pairing that they stand in. */
function progressIn({ pairings, terms }: TournamentRecord): (entrant: Entrant) => Progress {
  const last = new Map<Side, PairingRecord>();
  const beaten = new Set<Side>();
  for (const pairing of pairings.filter(({ sources }) => sources)) {
    for (const side of pairing.sides) last.set(side, pairing);
    beaten.add(loserOf(pairing));
  }
  return ({ id, absence }) => {
    const pairing = last.get(id);
    if (!pairing) return { isIn: false, isUnbeaten: false, depth: 0 };
    const isIn = pairing.result ? winnerOf(pairing) === id : absence === null;
    return {
      isIn,
      isUnbeaten: isIn && !beaten.has(id),
      depth: depthOf(pairing, terms.format === 'double'),
    };
  };
}

function scoresOf(mine: Tally, pointsOf: Map<Side, number>): Record<Criterion, number> {
  const sum = (value: (opponentPoints: number, earned: number) => number): number =>
    mine.meetings.reduce(
      (total, each) => total + value(pointsOf.get(each.opponent) ?? 0, each.points),
      0,
    );
  return {
    points: mine.points,
    wins: mine.wins,
    games: mine.games,
    buchholz: sum((theirs) => theirs),
    sonnebornBerger: sum((theirs, earned) => theirs * earned),
    headToHead: sum((theirs, earned) => (theirs === mine.points ? earned : 0)),
  };
}

/** Everyone who entered, best first. Someone whom the organiser removed comes last. */
export function standingsOf(tournament: TournamentRecord): Row[] {
  const criteria = CRITERIA[tournament.terms.format];
  const league = tallyLeague(tournament);
  const overall = tally(tournament, tournament.pairings);
  const pointsOf = new Map<Side, number>(league.map(({ entrant, points }) => [entrant.id, points]));
  const progressOf = progressIn(tournament);
  const hasKnockout = tournament.pairings.some(({ sources }) => sources);

  const ranked = league.map((each, index) => {
    const { entrant, wins, draws, losses, byes } = overall[index] ?? each;
    const all = scoresOf(each, pointsOf);
    const scores = Object.fromEntries(criteria.map((criterion) => [criterion, all[criterion]]));
    const { isIn, isUnbeaten, depth } = progressOf(entrant);
    const isOut = hasKnockout && !isIn;
    const row = { entrant, wins, draws, losses, byes, scores, isOut, seed: index + 1 };
    const merits = [
      ...[entrant.absence !== 'removed', isIn, isUnbeaten].map(Number),
      depth,
      ...Object.values(scores),
    ];
    return { row, merits };
  });
  const byMerit = (a: number[], b: number[]): number =>
    a.map((merit, index) => (b[index] ?? 0) - merit).find(Boolean) ?? 0;
  return ranked.sort((a, b) => byMerit(a.merits, b.merits)).map(({ row }) => row);
}
