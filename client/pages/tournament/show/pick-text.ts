import { t } from '@lingui/core/macro';
import type { ErrorInfo } from '../../../../shared/engine/result.ts';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { errorText } from '../../../i18n/translate.ts';
import { isolated } from '../../../ui/player-name.ts';
import { entrantName } from '../labels.ts';
import { takesPicks, type PickResult, type Prediction } from './picks.ts';

const RESULTS: Record<PickResult, string> = {
  waiting: t`Your pick is locked in.`,
  right: t`You called it! That is 1 point.`,
  wrong: t`Not this time.`,
  drawn: t`A draw, so no point.`,
  void: t`A forfeit, so your pick does not count.`,
};

const CHANGED = t`The players have changed. Pick again.`;

/** The line under a card. */
export function cardSentence(
  pairing: Pairing,
  prediction: Prediction | null,
  hasChanged: boolean,
): string {
  if (takesPicks(pairing)) {
    if (hasChanged && !prediction) return CHANGED;
    if (pairing.live?.start === 'countdown') return t`Last chance: it is about to start.`;
    return prediction ? t`Saved. You can still change it.` : t`Tap the winner.`;
  }
  if (prediction) return RESULTS[prediction.result];
  return pairing.status === 'playing' ? t`It has started, so picks are closed.` : t`It is over.`;
}

export function refusalSentence(error: ErrorInfo): string {
  const { code } = error;
  if (code === 'ERR_WRONG_PHASE') return t`Too late: picks had just closed.`;
  if (code === 'ERR_BAD_REQUEST') return CHANGED;
  return code === 'ERR_UNAVAILABLE' ? t`The server did not answer. Tap again.` : errorText(error);
}

/** A line in the list of a player's picks. */
export function predictionSentence(tournament: Tournament, prediction: Prediction): string {
  const { pairing, winnerId, result } = prediction;
  const [picked, other] = [winnerId, pairing.playerIds.find((id) => id !== winnerId) ?? null].map(
    (id) => isolated(entrantName(tournament, id)),
  ) as [string, string];
  if (pairing.cause === 'seed') {
    return result === 'right'
      ? t`Right: ${picked} drew with ${other}, and went on as the higher seed.`
      : t`Wrong: ${other} drew with ${picked}, and went on as the higher seed.`;
  }
  switch (result) {
    case 'waiting':
      return t`You picked ${picked} to beat ${other}.`;
    case 'right':
      return t`Right: ${picked} beat ${other}.`;
    case 'wrong':
      return t`Wrong: ${picked} lost to ${other}.`;
    case 'drawn':
      return t`No point: ${picked} drew with ${other}.`;
    case 'void':
      return t`Not counted: ${picked} against ${other} was not played out.`;
  }
}

export const scoreText = ({ correct, decided }: { correct: number; decided: number }): string =>
  t({ message: `${correct} of ${decided} right`, comment: 'How many predictions came true.' });
