import { plural, t } from '@lingui/core/macro';
import type { Outcome } from '../../../shared/engine/game.ts';
import { otherSeat, type Seat } from '../../../shared/engine/seat.ts';
import type { Match } from '../../../shared/protocol/match.ts';
import type { GameClient } from '../../games/game-client.ts';
import { nameIn } from '../../ui/player-name.ts';

export interface Ending {
  game: GameClient;
  match: Match;
  outcome: Outcome;
  mySeat: Seat | null;
  /** The battle is a simulation with other loadouts. */
  isWhatIf?: boolean;
}

export function headline({ match, outcome: { winner, reason }, mySeat, isWhatIf }: Ending): string {
  if (reason === 'unfinished') return t`No result`;
  if (isWhatIf) return t`What if`;
  if (winner === null) return match.solo ? t`Game over` : t({ message: 'Draw', context: 'result' });
  if (mySeat === null) return t`${{ winner: nameIn(match, winner) }} wins`;
  return winner === mySeat ? t`Victory` : t`Defeat`;
}

function whoBeatWhom({ match, mySeat, isWhatIf }: Ending, winningSeat: Seat): string {
  const [winner, loser] = [nameIn(match, winningSeat), nameIn(match, otherSeat(winningSeat))];
  if (mySeat === null)
    return isWhatIf ? t`${winner} would have beaten ${loser}.` : t`${winner} beat ${loser}.`;
  if (mySeat === winningSeat)
    return isWhatIf ? t`You would have beaten ${loser}.` : t`You beat ${loser}.`;
  return isWhatIf ? t`${winner} would have beaten you.` : t`${winner} beat you.`;
}

/** Null if the game's own rules decided the match. */
function concession(
  { match, outcome: { reason }, mySeat }: Ending,
  losingSeat: Seat,
): string | null {
  const loser = nameIn(match, losingSeat);
  const isMe = losingSeat === mySeat;
  if (reason === 'fault') return t`The program of ${loser} broke down.`;
  if (reason === 'resign') return isMe ? t`You resigned.` : t`${loser} resigned.`;
  if (reason !== 'forfeit') return null;
  if (match.binding)
    return isMe ? t`You forfeited before the battle.` : t`${loser} forfeited before the battle.`;
  return isMe ? t`You were not ready in time.` : t`${loser} was not ready in time.`;
}

export function explanation(ending: Ending): string {
  const { game, match, outcome } = ending;
  const { winner, reason } = outcome;
  if (match.solo) {
    const points = outcome.scores?.[0] ?? 0;
    const score = plural(points, { one: '# point.', other: '# points.' });
    return `${score} ${game.describeSolo?.(outcome, match.tick) ?? ''}`;
  }
  if (reason === 'unfinished') return t`The outside judge stopped before it sent a result.`;
  if (winner === null) {
    if (reason === 'relayed') return t`The outside judge called it a tie.`;
    return reason === 'fault'
      ? t`Both programs broke down.`
      : game.describeOutcome(outcome, match.tick, match);
  }
  if (reason === 'relayed')
    return t`An outside judge played this match and sent the result. It is unrated.`;
  return (
    concession(ending, otherSeat(winner)) ??
    `${whoBeatWhom(ending, winner)} ${game.describeOutcome(outcome, match.tick, match)}`
  );
}
