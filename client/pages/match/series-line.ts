import type { Seat } from '../../../shared/engine/seat.ts';
import type { Series } from '../../../shared/protocol/match.ts';

function standing({ wins, over, winner }: Series, mySeat: Seat | null): string {
  const [mine, theirs] = mySeat === 1 ? [wins[1], wins[0]] : wins;
  const score = `${mine}:${theirs}`;
  if (!over) {
    if (mySeat === null || mine === theirs) return `The series stands ${score}.`;
    return `You ${mine > theirs ? 'lead' : 'trail'} ${score}.`;
  }
  if (mySeat === null || winner === null) return `The series ends ${score}.`;
  return `You ${winner === mySeat ? 'win' : 'lose'} the series ${score}.`;
}

/** `isAfterGame` words it for a result, and otherwise for the game that is being prepared. */
export function seriesLine(series: Series, mySeat: Seat | null, isAfterGame = false): string {
  const { number, bestOf, over, winner } = series;
  // Only a knockout match is played beyond its length.
  if (number > bestOf && over && winner === null)
    return 'Still level, so the higher seed advances.';
  if (isAfterGame && number >= bestOf && !over) return 'Level, so it is rebuilt and played again.';
  if (isAfterGame) return bestOf === 1 ? '' : standing(series, mySeat);
  if (number > bestOf) return `Tie-break ${number - bestOf}.`;
  if (number === 1) return bestOf === 1 ? '' : `Game 1, best of ${bestOf}.`;
  return `Game ${number}, best of ${bestOf}. ${standing(series, mySeat)}`;
}
