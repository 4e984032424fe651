import { t } from '@lingui/core/macro';
import { otherSeat, type Seat } from '../../../shared/engine/seat.ts';
import type { Match, Series } from '../../../shared/protocol/match.ts';
import { nameIn } from '../../ui/player-name.ts';

/** A score is read from the side of whoever the sentence is about. */
function standing(match: Match, { wins, over, winner }: Series, mySeat: Seat | null): string {
  const leader = wins[0] > wins[1] ? 0 : 1;
  const subject = mySeat ?? (over ? (winner ?? 0) : leader);
  const score = `${wins[subject]}:${wins[otherSeat(subject)]}`;
  const name = nameIn(match, subject);
  if (over) {
    if (winner === null) return t`The series ends ${score}.`;
    if (mySeat === null) return t`${name} wins the series ${score}.`;
    return winner === mySeat ? t`You win the series ${score}.` : t`You lose the series ${score}.`;
  }
  if (wins[0] === wins[1]) return t`The series stands ${score}.`;
  if (mySeat === null) return t`${name} leads ${score}.`;
  return leader === mySeat ? t`You lead ${score}.` : t`You trail ${score}.`;
}

/** For a game that is being prepared or played. Empty where there is nothing to say. */
export function seriesLine(match: Match, mySeat: Seat | null): string {
  const { series } = match;
  if (!series) return '';
  const { number, bestOf } = series;
  // Only a knockout match is played beyond its length.
  if (number > bestOf) return t`Tie-break ${{ number: number - bestOf }}.`;
  if (bestOf === 1) return '';
  const game = t`Game ${number}, best of ${bestOf}.`;
  return number === 1 ? game : `${game} ${standing(match, series, mySeat)}`;
}

/** For a game's result. */
export function seriesResult(match: Match, mySeat: Seat | null): string {
  const { series, outcome } = match;
  if (!series) return '';
  const { number, bestOf, over, winner } = series;
  if (number > bestOf && over && winner === null)
    return t`Still level, so the higher seed advances.`;
  if (number >= bestOf && !over) return t`There is no winner yet, so a tie-break game follows.`;
  if (bestOf === 1) return '';
  const score = standing(match, series, mySeat);
  return outcome?.reason === 'forfeit'
    ? [score, t`A forfeit loses every game that is still needed.`].join(' ')
    : score;
}
