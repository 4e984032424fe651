import type { z } from 'zod';
import type { ResolvedRules } from '../engine/catalogue.ts';
import type * as schemas from './schemas/match.ts';

export type Phase = z.infer<typeof schemas.phaseSchema>;
export type AbortReason = z.infer<typeof schemas.abortReasonSchema>;
export type Occupant = z.infer<typeof schemas.occupantSchema>;
export type SeatRating = z.infer<typeof schemas.seatRatingSchema>;
export type Series = z.infer<typeof schemas.seriesSchema>;
export type Receipt = z.infer<typeof schemas.receiptSchema>;
export type OwnSeat = z.infer<typeof schemas.ownSeatSchema>;
export type RematchOffer = z.infer<typeof schemas.rematchOfferSchema>;
export type RecentResult = z.infer<typeof schemas.recentResultSchema>;

export interface OpenTurn<Offer = unknown> extends z.infer<typeof schemas.turnSchema> {
  offer: Offer;
}

export interface Match<
  Rules = unknown,
  Setup = unknown,
  View = unknown,
  Offer = unknown,
> extends z.infer<typeof schemas.matchSchema> {
  rules: ResolvedRules<Rules>;
  setup: Setup;
  view: View;
  turn: OpenTurn<Offer> | null;
}

export const hasEnded = (phase: Phase): boolean => phase === 'finished' || phase === 'aborted';

export const isBeforeBattle = (phase: Phase): boolean =>
  phase === 'waiting' || phase === 'preparing';

/** Whether the receiver of this match is a player in a running battle with live input. */
export const takesInputFromViewer = ({ phase, view }: Match): boolean =>
  phase === 'running' && Object.hasOwn(view ?? {}, 'seq' satisfies keyof Receipt);

/** Solo play, or a match against the house bot outside a tournament: nobody else waits for it. */
export const isPractice = (
  match: Pick<Match, 'tournamentId' | 'solo'> & { seats: readonly ({ bot: boolean } | null)[] },
): boolean => match.tournamentId === null && (match.solo || match.seats.some((seat) => seat?.bot));
