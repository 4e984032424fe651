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

export function seriesLine(series: Series, mySeat: Seat | null, isAfterGame = false): string {
  if (isAfterGame) return standing(series, mySeat);
  const { number, bestOf } = series;
  if (number > bestOf) return `Tie-break. ${standing(series, mySeat)}`;
  if (number === 1) return bestOf === 1 ? '' : `Game 1, best of ${bestOf}.`;
  return `Game ${number}, best of ${bestOf}. ${standing(series, mySeat)}`;
}
