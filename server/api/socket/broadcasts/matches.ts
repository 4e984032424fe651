import { differOnlyInStandby } from '../../../features/matches/drafts.ts';
import type { MatchState } from '../../../features/matches/match-state.ts';
import {
  presentMatch,
  presentOffer,
  presentOwnSeat,
  presentView,
} from '../../../features/matches/present.ts';
import { inviteeOf, peopleIn } from '../../../features/matches/seats.ts';
import type { Services } from '../../services.ts';
import { broadcastPlayers } from './players.ts';
import { chatRoom, playerRoom, watchersRoom, type Emitter } from '../rooms.ts';

interface Audience {
  sockets: ReturnType<Emitter['to']>;
  /** Whose view they get; a spectator's if absent. */
  playerId?: string;
}

/** Splits the people around a match into groups that may see the same, each socket in one. */
function audiences(
  io: Emitter,
  { record, game, inputBuffer }: MatchState,
  justLeft: string[] = [],
): Audience[] {
  const players = peopleIn(record);
  const onlookers = [watchersRoom(record.id), ...justLeft.map(playerRoom)];
  if (!game.hasSecrets && !inputBuffer)
    return [{ sockets: io.to([...onlookers, ...players.map(playerRoom)]) }];
  return [
    { sockets: io.to(onlookers).except(players.map(playerRoom)) },
    ...players.map((playerId) => ({ sockets: io.to(playerRoom(playerId)), playerId })),
  ];
}

/** Turns what happens in the features into socket events. */
export function broadcastChanges(io: Emitter, services: Services): void {
  const { matchManager, presence, players, queue, chat, moderation } = services;
  const sendMatch = (state: MatchState, justLeft?: string[]): void => {
    for (const { sockets, playerId } of audiences(io, state, justLeft)) {
      sockets.emit('match', presentMatch(state, presence, playerId));
    }
  };

  matchManager.on('change', (state, before) => {
    for (const playerId of peopleIn(state.record)) {
      const own = presentOwnSeat(state, playerId);
      if (own && state.record.seats[own.seat] !== before?.seats[own.seat]) {
        io.to(playerRoom(playerId)).emit('seat', own);
      }
    }
    if (before && differOnlyInStandby(before, state.record)) return;
    sendMatch(state, before ? peopleIn(before) : []);
    const invitee = inviteeOf(state.record) ?? (before && inviteeOf(before));
    if (invitee) io.to(playerRoom(invitee)).emit('rematch', presentOffer(state));
  });

  // A record is replaced whenever it changes, so what follows from it can be kept beside it.
  const tickAudiences = new WeakMap<MatchState['record'], Audience[]>();
  matchManager.on('tick', (state) => {
    const { record, simulation } = state;
    if (!simulation) return;
    let groups = tickAudiences.get(record);
    if (!groups) tickAudiences.set(record, (groups = audiences(io, state)));
    for (const { sockets, playerId } of groups) {
      sockets.emit('snapshot', record.id, simulation.tick, presentView(state, playerId));
    }
  });

  presence.on('change', (playerId) => {
    const { active } = matchManager;
    matchManager.forEachSafely([...active.of(playerId), ...active.offeredTo(playerId)], sendMatch);
  });

  broadcastPlayers(io, players);

  queue.on('change', (playerId, pairedIn) => {
    const sockets = io.to(playerRoom(playerId));
    if (pairedIn) sockets.emit('queue', null, pairedIn);
    else sockets.emit('queue', queue.placeOf(playerId));
  });
  chat.on('message', (message) => io.to(chatRoom(message.matchId)).emit('chat', message));
  moderation.on('silenced', (playerId) => io.emit('chat:retracted', playerId));
  moderation.on('announcement', () => io.emit('announcement', moderation.announcement));
}
