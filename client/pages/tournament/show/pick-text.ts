import type { ErrorInfo } from '../../../../shared/engine/result.ts';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { asSentence } from '../../../i18n/translate.ts';
import { isolated } from '../../../ui/player-name.ts';
import { entrantName } from '../labels.ts';
import { takesPicks, type PickResult, type Prediction } from './picks.ts';

const RESULTS: Record<PickResult, string> = {
  waiting: 'Your pick is locked in.',
  right: 'You called it! That is 1 point.',
  wrong: 'Not this time.',
  drawn: 'A draw, so no point.',
  void: 'A forfeit, so your pick does not count.',
};

const CHANGED = 'The players have changed. Pick again.';

/** The line under a card. */
export function cardSentence(
  pairing: Pairing,
  prediction: Prediction | null,
  hasChanged: boolean,
): string {
  if (takesPicks(pairing)) {
    if (hasChanged && !prediction) return CHANGED;
    if (pairing.live?.start === 'countdown') return 'Last chance: it is about to start.';
    return prediction ? 'Saved. You can still change it.' : 'Tap the winner.';
  }
  if (prediction) return RESULTS[prediction.result];
  return pairing.status === 'playing' ? 'It has started, so picks are closed.' : 'It is over.';
}

export function refusalSentence({ code, message }: ErrorInfo): string {
  if (code === 'ERR_WRONG_PHASE') return 'Too late: picks had just closed.';
  if (code === 'ERR_BAD_REQUEST') return CHANGED;
  return code === 'ERR_UNAVAILABLE' ? 'The server did not answer. Tap again.' : asSentence(message);
}

/** A line in the list of a player's picks. */
export function predictionSentence(tournament: Tournament, prediction: Prediction): string {
  const { pairing, winnerId, result } = prediction;
  const [picked, other] = [winnerId, pairing.playerIds.find((id) => id !== winnerId) ?? null].map(
    (id) => isolated(entrantName(tournament, id)),
  ) as [string, string];
  if (pairing.cause === 'seed') {
    return result === 'right'
      ? `Right: ${picked} drew with ${other}, and went on as the higher seed.`
      : `Wrong: ${other} drew with ${picked}, and went on as the higher seed.`;
  }
  switch (result) {
    case 'waiting':
      return `You picked ${picked} to beat ${other}.`;
    case 'right':
      return `Right: ${picked} beat ${other}.`;
    case 'wrong':
      return `Wrong: ${picked} lost to ${other}.`;
    case 'drawn':
      return `No point: ${picked} drew with ${other}.`;
    case 'void':
      return `Not counted: ${picked} against ${other} was not played out.`;
  }
}

export const scoreText = ({ correct, decided }: { correct: number; decided: number }): string =>
  `${correct} of ${decided} right`;
