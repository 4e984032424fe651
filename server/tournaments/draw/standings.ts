import type { Criterion } from '../../../shared/protocol/tournament.ts';
import { CRITERIA } from '../../../shared/tournaments/formats.ts';
import type {
  Entrant,
  PairingRecord,
  Side,
  TournamentRecord,
} from '../../store/tournament-record.ts';
import { winnerOf } from './pairings.ts';
import { tally, tallyLeague, type Tally } from './tally.ts';

export interface Row extends Pick<Tally, 'entrant' | 'wins' | 'draws' | 'losses' | 'byes'> {
  seed: number;
  isOut: boolean;
  scores: Partial<Record<Criterion, number>>;
}

/** Deeper than any round. */
const STILL_IN = 1000;

function depthOf({ bracket, round }: PairingRecord, isDouble: boolean): number {
  if (bracket === 'final') return STILL_IN - 3 + round;
  return isDouble && bracket === 'main' ? Math.max(1, 2 * round - 2) : round;
}

/** How far each entrant of a knockout came, judged by the last pairing that they stand in. */
function reachedIn({ pairings, terms, entrants }: TournamentRecord): (entrant: Entrant) => number {
  const last = new Map<Side, PairingRecord>();
  for (const pairing of pairings) {
    if (pairing.sources) for (const side of pairing.sides) last.set(side, pairing);
  }
  const reached = new Map(
    entrants.map(({ id, absence }) => {
      const pairing = last.get(id);
      if (!pairing) return [id, 0];
      const isIn = pairing.result ? winnerOf(pairing) === id : absence === null;
      return [id, isIn ? STILL_IN : depthOf(pairing, terms.format === 'double')];
    }),
  );
  return ({ id }) => reached.get(id) ?? 0;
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
  const reached = reachedIn(tournament);
  const hasKnockout = tournament.pairings.some(({ sources }) => sources);

  const ranked = league.map((each, index) => {
    const { entrant, wins, draws, losses, byes } = overall[index] ?? each;
    const all = scoresOf(each, pointsOf);
    const scores = Object.fromEntries(criteria.map((criterion) => [criterion, all[criterion]]));
    const isOut = hasKnockout && reached(entrant) < STILL_IN;
    const row = { entrant, wins, draws, losses, byes, scores, isOut, seed: index + 1 };
    const merits = [
      Number(entrant.absence !== 'removed'),
      reached(entrant),
      ...Object.values(scores),
    ];
    return { row, merits };
  });
  const byMerit = (a: number[], b: number[]): number =>
    a.map((merit, index) => (b[index] ?? 0) - merit).find(Boolean) ?? 0;
  return ranked.sort((a, b) => byMerit(a.merits, b.merits)).map(({ row }) => row);
}
