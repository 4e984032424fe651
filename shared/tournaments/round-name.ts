import type { Pairing, TournamentTerms } from '../protocol/tournament.ts';
import { message, type Message } from '../text/message.ts';

type Place = Pick<Pairing, 'bracket' | 'round'>;

const FROM_THE_END = [
  message('rounds.final', 'Final'),
  message('rounds.semiFinals', 'Semi-finals'),
  message('rounds.quarterFinals', 'Quarter-finals'),
];

function doubleEliminationRound({ bracket, round }: Place, lastRound: number): Message {
  if (bracket === 'main') {
    return round === lastRound
      ? message('rounds.winnersFinal', "Winners' final")
      : message('rounds.winnersRound', "Winners' round {round}", { round });
  }
  return round === lastRound
    ? message('rounds.losersFinal', "Losers' final")
    : message('rounds.losersRound', "Losers' round {round}", { round });
}

/** `lastRound` is the last round of the same bracket. */
export function roundName(
  { format }: Pick<TournamentTerms, 'format'>,
  { bracket, round }: Place,
  lastRound: number,
): Message {
  if (bracket === 'final') {
    return round === 1
      ? message('rounds.grandFinal', 'Grand final')
      : message('rounds.resetFinal', 'Reset final');
  }
  if (format === 'double') return doubleEliminationRound({ bracket, round }, lastRound);
  if (bracket === 'main' && format === 'continuous')
    return message('rounds.continuous', 'Continuous play');
  if (bracket === 'main' && format !== 'single')
    return message('rounds.numbered', 'Round {round}', { round });
  const players = 2 << (lastRound - round);
  return (
    FROM_THE_END[lastRound - round] ??
    message('rounds.ofPlayers', 'Round of {players}', { players })
  );
}

export const lastRoundOf = (pairings: Place[], bracket: Pairing['bracket']): number =>
  pairings.reduce(
    (last, each) => (each.bracket === bracket ? Math.max(last, each.round) : last),
    0,
  );
