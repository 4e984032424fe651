import { otherSeat, type Seat } from '../../../shared/engine/seat.ts';
import type { Match, Series } from '../../../shared/protocol/match.ts';
import { nameIn } from '../../ui/player-name.ts';

/** A score is read from the side of whoever the sentence is about. */
function standing(match: Match, { wins, over, winner }: Series, mySeat: Seat | null): string {
  const scoreOf = (seat: Seat): string => `${wins[seat]}:${wins[otherSeat(seat)]}`;
  if (over) {
    if (winner === null) return `The series ends ${scoreOf(mySeat ?? 0)}.`;
    if (mySeat === null) return `${nameIn(match, winner)} wins the series ${scoreOf(winner)}.`;
    return winner === mySeat
      ? `You win the series ${scoreOf(mySeat)}.`
      : `You lose the series ${scoreOf(mySeat)}.`;
  }
  if (wins[0] === wins[1]) return `The series stands ${scoreOf(0)}.`;
  const leader = wins[0] > wins[1] ? 0 : 1;
  if (mySeat === null) return `${nameIn(match, leader)} leads ${scoreOf(leader)}.`;
  return leader === mySeat ? `You lead ${scoreOf(mySeat)}.` : `You trail ${scoreOf(mySeat)}.`;
}

/** For a game that is being prepared or played. Empty where there is nothing to say. */
export function seriesLine(match: Match, mySeat: Seat | null): string {
  const { series } = match;
  if (!series) return '';
  const { number, bestOf } = series;
  // Only a knockout match is played beyond its length.
  if (number > bestOf) return `Tie-break ${number - bestOf}.`;
  if (number === 1) return bestOf === 1 ? '' : `Game 1, best of ${bestOf}.`;
  return `Game ${number}, best of ${bestOf}. ${standing(match, series, mySeat)}`;
}

/** For a game's result. */
export function seriesResult(match: Match, mySeat: Seat | null): string {
  const { series, outcome } = match;
  if (!series) return '';
  const { number, bestOf, over, winner } = series;
  if (number > bestOf && over && winner === null)
    return 'Still level, so the higher seed advances.';
  if (number >= bestOf && !over) return 'There is no winner yet, so a tie-break game follows.';
  if (bestOf === 1) return '';
  const score = standing(match, series, mySeat);
  return outcome?.reason === 'forfeit'
    ? `${score} A forfeit loses every game that is still needed.`
    : score;
}
