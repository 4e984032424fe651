import { hasEnded, type Match, type RematchOffer } from '../../shared/protocol/match.ts';
import { socket } from './connection.ts';
import { identity } from './identity.ts';
import { createStore } from './store.ts';

/** This player's unfinished matches. The server sends them all on connecting. */
export const myMatches = createStore<Match[]>([]);

/** Add it to this device's clock to get the server's. */
export const clockOffset = createStore(0);

socket.on('connect', () => myMatches.set([]));

socket.on('match', (match) => {
  clockOffset.set(match.now - Date.now());
  const me = identity.get();
  const isMine =
    me && !hasEnded(match.phase) && match.seats.some((seat) => seat?.playerId === me.id);
  const byId = new Map(myMatches.get().map((each) => [each.id, each]));
  if (isMine) byId.set(match.id, match);
  else byId.delete(match.id);
  myMatches.set([...byId.values()]);
});

/** The open rematch offers to this player. The server sends them all on connecting. */
export const rematchOffers = createStore<RematchOffer[]>([]);

socket.on('connect', () => rematchOffers.set([]));

socket.on('rematch', (offer) => {
  const others = rematchOffers.get().filter(({ matchId }) => matchId !== offer.matchId);
  rematchOffers.set(offer.from === null ? others : [...others, offer]);
});
