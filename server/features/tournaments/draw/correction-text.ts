// How the log words a corrected result.
import { message, type Message } from '../../../../shared/text/message.ts';
import type { EntrantId } from '../../../store/tournament-record.ts';
import { placeholderFor } from './log.ts';

/** A pairing's winner, or why it has none. */
export type Verdict = EntrantId | 'draw' | 'both lost' | 'undecided';

function describeDraw(before: Verdict): Message {
  if (typeof before === 'number')
    return message('log.winToDraw', 'a win for {formerWinner} is now a draw', {
      formerWinner: placeholderFor(before),
    });
  return before === 'both lost'
    ? message('log.bothLostToDraw', 'a loss for both is now a draw')
    : message('log.undecidedToDraw', 'undecided is now a draw');
}

/** A `winnerId` of null is a draw. */
export function describeChange(before: Verdict, winnerId: EntrantId | null): Message {
  if (winnerId === null) return describeDraw(before);
  const winner = placeholderFor(winnerId);
  switch (before) {
    case 'draw':
      return message('log.drawToWin', 'a draw is now a win for {winner}', { winner });
    case 'both lost':
      return message('log.bothLostToWin', 'a loss for both is now a win for {winner}', { winner });
    case 'undecided':
      return message('log.undecidedToWin', 'undecided is now a win for {winner}', { winner });
    default:
      return message('log.winToWin', 'a win for {formerWinner} is now a win for {winner}', {
        formerWinner: placeholderFor(before),
        winner,
      });
  }
}

const voids = (count: number): Message =>
  count === 1
    ? message('log.voidsMatch', 'That voids 1 later match.')
    : message('log.voidsMatches', 'That voids {count} later matches.', { count });

const bringsBack = (count: number): Message =>
  count === 1
    ? message('log.restoresMatch', 'That brings back 1 later match.')
    : message('log.restoresMatches', 'That brings back {count} later matches.', { count });

/** Adds what it did to the rest of the draw, given the matches that had begun before and after. */
export function withConsequences(change: Message, before: string[], after: string[]): Message {
  const voided = before.filter((id) => !after.includes(id)).length;
  const restored = after.filter((id) => !before.includes(id)).length;
  return [
    ...(voided > 0 ? [voids(voided)] : []),
    ...(restored > 0 ? [bringsBack(restored)] : []),
  ].reduce(
    (first, second) => message('log.twoSentences', '{first} {second}', { first, second }),
    change,
  );
}
