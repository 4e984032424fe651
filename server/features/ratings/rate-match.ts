import { bySeat, SEATS, type BySeat } from '../../../shared/engine/seat.ts';
import type { MatchRecord, SeatRecord } from '../../store/match-record.ts';
import type { BeforeSave } from '../../store/match-store.ts';
import { RatingStore, type RatingRecord } from '../../store/rating-store.ts';
import { afterResult, standingOf, UNRATED } from './glicko.ts';

type FullMatch = MatchRecord & { seats: BySeat<SeatRecord> };

/** The change is kept on the seats, so a later save does not apply it again. */
const needsRating = (match: MatchRecord): match is FullMatch =>
  match.rated &&
  !match.seats.includes(null) &&
  !match.seats.some((seat) => seat?.rating && (!match.outcome || seat.rating.change !== null));

const playersIn = (matches: FullMatch[]): string[] =>
  matches.flatMap(({ seats }) => bySeat((seat) => seats[seat].playerId));

/** Also updates `ratings`, from which the next game of a series starts. */
async function rate(
  match: FullMatch,
  ratings: Map<string, RatingRecord>,
  store: RatingStore,
): Promise<MatchRecord> {
  const { game, outcome } = match;
  const players: BySeat<SeatRecord> = match.seats;
  const now = match.endedAt ?? match.createdAt;
  const before = bySeat((seat) => ratings.get(players[seat].playerId) ?? UNRATED);
  const isForfeit = match.concession?.reason === 'forfeit';
  const after = bySeat(
    (seat) => outcome && afterResult(before, seat, { winner: outcome.winner, isForfeit, now }),
  );
  for (const seat of SEATS) {
    const record = after[seat];
    if (!record) continue;
    ratings.set(players[seat].playerId, record);
    await store.put(players[seat].playerId, game, record);
  }

  const seats = bySeat((seat) => {
    const { rating: value, provisional } = standingOf(before[seat], now);
    const change = outcome && standingOf(after[seat] ?? before[seat], now).rating - value;
    return { ...players[seat], rating: { value, provisional, change } };
  });
  return { ...match, seats };
}

/** Copies both ratings onto each rated match, and updates them in the transaction that stores its result. */
export const rateMatches: BeforeSave = async (transaction, matches) => {
  const store = new RatingStore(transaction);
  const due = matches.filter(needsRating);
  await store.lock(playersIn(due.filter(({ outcome }) => outcome)));
  const rated = new Map<MatchRecord, MatchRecord>();
  for (const game of new Set(due.map((match) => match.game))) {
    const ofGame = due.filter((match) => match.game === game);
    const ratings = await store.findAll(playersIn(ofGame), game);
    for (const match of ofGame) rated.set(match, await rate(match, ratings, store));
  }
  return matches.map((match) => rated.get(match) ?? match);
};
