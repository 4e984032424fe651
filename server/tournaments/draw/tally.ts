import { otherSeat, SEATS } from '../../../shared/engine/seat.ts';
import type {
  Entrant,
  EntrantId,
  PairingRecord,
  Side,
  TournamentRecord,
} from '../../store/tournament-record.ts';
import { isEntrant } from './pairings.ts';

export interface Tally {
  entrant: Entrant;
  points: number;
  wins: number;
  draws: number;
  losses: number;
  byes: number;
  /** Games won, less games lost. */
  games: number;
  /** The settled pairings that they were there for. */
  attended: number;
  meetings: { opponent: EntrantId; points: number }[];
}

export const isDraw = ({ result }: PairingRecord): boolean =>
  result?.winner === null && (result.cause === 'play' || result.cause === 'organiser');

/** One for each entrant, in the order of their seeds. */
export function tally(
  { entrants, terms, round }: TournamentRecord,
  pairings: PairingRecord[],
): Tally[] {
  const zero = { points: 0, wins: 0, draws: 0, losses: 0, byes: 0, games: 0, attended: 0 };
  const byId = new Map<Side, Tally>(
    entrants.map((entrant) => [entrant.id, { entrant, ...zero, meetings: [] }]),
  );
  for (const pairing of pairings) {
    const { result, sides, games } = pairing;
    if (result?.cause === 'bye' && !pairing.sources && pairing.round > round) continue;
    for (const seat of SEATS) {
      const [mine, opponent] = [byId.get(sides[seat]), sides[otherSeat(seat)]];
      if (!result || !mine) continue;
      const hasWon = result.winner === seat;
      mine.attended += Number(hasWon || result.cause !== 'withdrawal');
      if (!isEntrant(opponent)) {
        mine.byes += Number(hasWon);
        // In a round robin everyone sits out once, so there it is worth nothing.
        mine.points += Number(hasWon && terms.format === 'swiss');
        continue;
      }
      const points = hasWon ? 1 : isDraw(pairing) ? 0.5 : 0;
      mine[hasWon ? 'wins' : points > 0 ? 'draws' : 'losses'] += 1;
      mine.points += points;
      mine.meetings.push({ opponent, points });
      // A forfeit or a corrected result counts as one game, whatever had been played.
      const wasPlayedOut = result.cause === 'play' || result.cause === 'seed';
      const winners = wasPlayedOut ? games.map(({ winner }) => winner) : [result.winner];
      for (const winner of winners) mine.games += winner === null ? 0 : winner === seat ? 1 : -1;
    }
  }
  return [...byId.values()];
}

/** Leaves out the top cut, which earns no points. */
export const tallyLeague = (tournament: TournamentRecord): Tally[] =>
  tally(
    tournament,
    tournament.pairings.filter(({ bracket }) => bracket !== 'cut'),
  );
