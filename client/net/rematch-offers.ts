import type { RematchOffer } from '../../shared/protocol/match.ts';
import { socket } from './connection.ts';
import { createStore } from './store.ts';

/** The offers to this player that still stand. The server sends them all on connecting. */
export const rematchOffers = createStore<RematchOffer[]>([]);

socket.on('connect', () => rematchOffers.set([]));

socket.on('rematch', (offer) => {
  const others = rematchOffers.get().filter(({ matchId }) => matchId !== offer.matchId);
  rematchOffers.set(offer.from === null ? others : [...others, offer]);
});
