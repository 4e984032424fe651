import { bySeat, SEATS, type BySeat } from '../../../shared/engine/seat.ts';
import type { BeforeSave } from '../../store/match-store.ts';
import { RatingStore, type RatingRecord } from '../../store/rating-store.ts';
import { afterResult, standingOf, UNRATED } from './glicko.ts';

/**
 * Copies both ratings onto a rated match, and updates them in the transaction that stores its result.
 * The change is kept on the seats, so a later save does not apply it again.
 */
export const rateMatch: BeforeSave = async (transaction, match) => {
  const { game, seats, outcome } = match;
  const [first, second] = seats;
  if (!match.rated || !first || !second) return match;
  const isUpToDate = seats.some(
    (seat) => seat?.rating && (!outcome || seat.rating.change !== null),
  );
  if (isUpToDate) return match;

  const store = new RatingStore(transaction);
  const now = match.endedAt ?? match.createdAt;
  const players = [first, second] as const;
  if (outcome) await store.lock([first.playerId, second.playerId]);
  const before: BySeat<RatingRecord> = [
    (await store.find(first.playerId, game)) ?? UNRATED,
    (await store.find(second.playerId, game)) ?? UNRATED,
  ];
  const isForfeit = match.concession?.reason === 'forfeit';
  const after = bySeat(
    (seat) => outcome && afterResult(before, seat, { winner: outcome.winner, isForfeit, now }),
  );
  for (const seat of SEATS) {
    const record = after[seat];
    if (record) await store.put(players[seat].playerId, game, record);
  }

  const rated = bySeat((seat) => {
    const { rating: value, provisional } = standingOf(before[seat], now);
    const change = outcome && standingOf(after[seat] ?? before[seat], now).rating - value;
    return { ...players[seat], rating: { value, provisional, change } };
  });
  return { ...match, seats: rated };
};
