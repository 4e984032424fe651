import { at } from '../../../../shared/engine/at.ts';
import { otherSeat, SEATS, type Seat } from '../../../../shared/engine/seat.ts';
import type { Bracket, Highlight } from '../../../../shared/protocol/tournament.ts';
import { isKnockout } from '../../../../shared/tournaments/formats.ts';
import type {
  PairingRecord,
  PairingSide,
  TournamentRecord,
} from '../../../store/tournament-record.ts';
import { isRemoved } from '../draw/pairings.ts';
import { winnersSoFar } from '../draw/record-results.ts';
import { standingsOf } from '../draw/standings.ts';
import type { GameFigures } from './game-figures.ts';

/** A battle that ended further apart than this, in percent, was not close. */
const MAX_CLOSE_MARGIN = 50;
const MIN_STREAK = 3;

type Candidate = Omit<Highlight, 'kind'>;

/** A pairing that was decided by play, and the last game of it. */
interface Played {
  pairing: PairingRecord;
  winner: Seat | null;
  matchId: string;
}

/** On a tie the later one is chosen, since more was at stake in it. */
const highest = (
  candidates: Candidate[],
  merit = ({ figure }: Candidate): number => figure,
): Candidate | undefined => candidates.toReversed().sort((a, b) => merit(b) - merit(a))[0];

const candidate = ({ pairing, matchId }: Played, figure: number): Candidate => ({
  pairingId: pairing.id,
  matchId,
  figure,
});

/**
 * The entrants from the favourite down. Seeds are often just the order of entry, so outside a
 * knockout the final standings are the better guide. Random seeds say nothing.
 */
function favouritesIn(tournament: TournamentRecord, bracket: Bracket): PairingSide[] {
  const { cut, entrants, terms } = tournament;
  if (bracket === 'cut') return cut;
  if (!isKnockout(terms.format)) return standingsOf(tournament).map(({ entrant }) => entrant.id);
  return terms.seeding === 'random' ? [] : entrants.map(({ id }) => id);
}

function upsets(tournament: TournamentRecord, played: Played[]): Candidate[] {
  const [main, cut] = [favouritesIn(tournament, 'main'), favouritesIn(tournament, 'cut')];
  return played.flatMap((each) => {
    const { pairing, winner } = each;
    const placeOf = (seat: Seat): number =>
      (pairing.bracket === 'cut' ? cut : main).indexOf(pairing.sides[seat]);
    const gap = winner === null ? 0 : placeOf(winner) - placeOf(otherSeat(winner));
    return gap > 0 ? candidate(each, gap) : [];
  });
}

function streaks(decided: PairingRecord[], played: Played[]): Candidate[] {
  const winsInARow = new Map<PairingSide, number>();
  const byId = new Map(played.map((each) => [each.pairing.id, each]));
  return decided.flatMap(({ id, sides, result }) =>
    SEATS.flatMap((seat) => {
      if (result?.cause === 'bye') return [];
      const wins = result?.winner === seat ? (winsInARow.get(sides[seat]) ?? 0) + 1 : 0;
      winsInARow.set(sides[seat], wins);
      const win = byId.get(id);
      return win && wins >= MIN_STREAK ? candidate(win, wins) : [];
    }),
  );
}

/** The most games by which the winner of a series was behind. */
function seriesDeficit({ pairing, winner }: Played): number {
  if (winner === null) return 0;
  let deficit = 0;
  const deficits = winnersSoFar(pairing).map(
    (won) => (deficit += won === null ? 0 : won === winner ? -1 : 1),
  );
  return Math.max(0, ...deficits);
}

/** `figuresOf` gives nothing for a game that was not fought to its end. */
export async function findHighlights(
  tournament: TournamentRecord,
  figuresOf: (matchId: string) => Promise<GameFigures | undefined>,
): Promise<Highlight[]> {
  const removed = new Set<PairingSide>(tournament.entrants.filter(isRemoved).map(({ id }) => id));
  const decided = tournament.pairings
    .filter(({ result }) => result)
    .sort((a, b) => a.session - b.session);
  const played = decided.flatMap((pairing): Played | [] => {
    const { result, sides, games } = pairing;
    if (result?.cause !== 'play' || sides.some((side) => removed.has(side))) return [];
    return { pairing, winner: result.winner, matchId: at(games, games.length - 1).matchId };
  });

  const fought: (Played & GameFigures)[] = [];
  for (const each of played) {
    const figures = await figuresOf(each.matchId);
    if (figures) fought.push({ ...each, ...figures });
  }

  const close = fought.flatMap((each) =>
    each.winner !== null && each.margin !== null && each.margin <= MAX_CLOSE_MARGIN
      ? candidate(each, each.margin)
      : [],
  );
  const comebacks = fought.map((each) =>
    candidate(each, Math.max(each.deficit, seriesDeficit(each))),
  );
  const longest = fought.toSorted((a, b) => b.ticks - a.ticks)[0];
  const best: Record<Highlight['kind'], Candidate | undefined> = {
    upset: highest(upsets(tournament, fought)),
    closest: highest(close, ({ figure }) => -figure),
    comeback: highest(comebacks.filter(({ figure }) => figure > 0)),
    streak: highest(streaks(decided, fought)),
    longest: longest && fought.length > 1 ? candidate(longest, await longest.seconds()) : undefined,
  };
  return Object.entries(best).flatMap(([kind, found]) =>
    found ? { kind: kind as Highlight['kind'], ...found } : [],
  );
}
