import { SEATS, type BySeat, type Seat } from '../../../../shared/engine/seat.ts';
import type { Predictor } from '../../../../shared/protocol/tournament.ts';
import type { PredictionRecord } from '../../../store/prediction-store.ts';
import type { PairingRecord, TournamentRecord } from '../../../store/tournament-record.ts';
import { isRemoved, publicName } from '../draw/pairings.ts';
import { forfeitedSeats } from '../draw/scoring.ts';

const PREDICTORS_SHOWN = 3;

export interface ValidPick {
  prediction: PredictionRecord;
  pairing: PairingRecord;
  seat: Seat;
}

/** The predictions whose pairing still has the sides that they were made for. */
export function validPicks(
  { pairings }: TournamentRecord,
  predictions: PredictionRecord[],
): ValidPick[] {
  const byId = new Map(pairings.map((pairing) => [pairing.id, pairing]));
  return predictions.flatMap((prediction) => {
    const pairing = byId.get(prediction.pairingId);
    const seat = SEATS.find((each) => pairing?.sides[each] === prediction.winner);
    return pairing?.sides.includes(prediction.loser) && seat !== undefined
      ? { prediction, pairing, seat }
      : [];
  });
}

/** How many picked each side, by pairing id. */
export function crowdSplits(picks: ValidPick[]): Map<string, BySeat<number>> {
  const splits = new Map<string, BySeat<number>>();
  for (const { pairing, seat } of picks) {
    const split = splits.get(pairing.id) ?? [0, 0];
    split[seat] += 1;
    splits.set(pairing.id, split);
  }
  return splits;
}

/** The most right picks come first, then the fewest wrong ones, then whoever began to predict first. */
export function bestPredictors(
  { entrants, removedPredictorIds = [] }: TournamentRecord,
  picks: ValidPick[],
): Predictor[] {
  const counted = picks
    .filter(({ pairing }) => pairing.result && forfeitedSeats(pairing).length === 0)
    .sort((a, b) => a.prediction.madeAt - b.prediction.madeAt);
  const scores = new Map<string, Predictor>();
  for (const {
    prediction: { playerId, name },
    pairing,
    seat,
  } of counted) {
    const score = scores.get(playerId) ?? { playerId, name, correct: 0, decided: 0 };
    score.correct += Number(pairing.result?.winner === seat);
    score.decided += 1;
    scores.set(playerId, score);
  }
  // An entrant is shown as the organiser has named them, and not at all once removed.
  for (const entrant of entrants) {
    const score = scores.get(entrant.playerId);
    if (score) score.name = publicName(entrant);
    if (isRemoved(entrant)) scores.delete(entrant.playerId);
  }
  return [...scores.values()]
    .filter(({ correct, playerId }) => correct > 0 && !removedPredictorIds.includes(playerId))
    .sort((a, b) => b.correct - a.correct || a.decided - b.decided)
    .slice(0, PREDICTORS_SHOWN);
}
