import glicko2 from 'glicko2-lite';
import { otherSeat, type BySeat, type Seat } from '../../../shared/engine/seat.ts';
import type { Standing } from '../../../shared/protocol/profile.ts';
import type { RatingRecord } from '../../store/rating-store.ts';

export const UNRATED: RatingRecord = {
  rating: 1500,
  deviation: 350,
  volatility: 0.06,
  wins: 0,
  draws: 0,
  losses: 0,
  playedAt: 0,
  settledUntil: null,
};

const PROVISIONAL_ABOVE = 150;
/** Each such time without a match raises the deviation, as an idle rating period does in Glicko-2. */
const IDLE_PERIOD_MS = 7 * 24 * 3600_000;
/** From Glicko-2's own scale to rating points. */
const SCALE = 173.7178;

function deviationAt(now: number, { deviation, volatility, playedAt }: RatingRecord): number {
  const periods = Math.max(0, now - playedAt) / IDLE_PERIOD_MS;
  return Math.min(
    UNRATED.deviation,
    Math.hypot(deviation, volatility * SCALE * Math.sqrt(periods)),
  );
}

/** When the rating will become provisional again through not playing. Null if it is so already. */
export function settledUntil(
  deviation: number,
  volatility: number,
  playedAt: number,
): number | null {
  const periods = (PROVISIONAL_ABOVE ** 2 - deviation ** 2) / (volatility * SCALE) ** 2;
  return periods > 0 ? Math.round(playedAt + periods * IDLE_PERIOD_MS) : null;
}

export function standingOf(record: RatingRecord, now: number): Standing {
  const { rating, wins, draws, losses } = record;
  const deviation = Math.round(deviationAt(now, record));
  const provisional = (record.settledUntil ?? 0) <= now;
  return { rating: Math.round(rating), deviation, provisional, wins, draws, losses };
}

/** Each battle is a rating period of its own. */
export function afterMatch(
  player: RatingRecord,
  opponent: RatingRecord,
  score: 0 | 0.5 | 1,
  now: number,
): RatingRecord {
  const { rating, rd, vol } = glicko2(player.rating, deviationAt(now, player), player.volatility, [
    [opponent.rating, deviationAt(now, opponent), score],
  ]);
  return {
    rating,
    deviation: rd,
    volatility: vol,
    wins: player.wins + Number(score === 1),
    draws: player.draws + Number(score === 0.5),
    losses: player.losses + Number(score === 0),
    playedAt: now,
    settledUntil: settledUntil(rd, vol, now),
  };
}

/** A forfeit costs the points of a loss. It shows nothing of skill, so the deviation stays. */
function afterForfeit(leaver: RatingRecord, opponent: RatingRecord, now: number): RatingRecord {
  const { rating, losses } = afterMatch(leaver, opponent, 0, now);
  return { ...leaver, rating, losses };
}

/** A player's record after a rated match, or null if they won it by forfeit. */
export function afterResult(
  records: BySeat<RatingRecord>,
  seat: Seat,
  { winner, isForfeit, now }: { winner: Seat | null; isForfeit: boolean; now: number },
): RatingRecord | null {
  const [player, opponent] = [records[seat], records[otherSeat(seat)]];
  if (isForfeit) return winner === seat ? null : afterForfeit(player, opponent, now);
  return afterMatch(player, opponent, winner === null ? 0.5 : winner === seat ? 1 : 0, now);
}
