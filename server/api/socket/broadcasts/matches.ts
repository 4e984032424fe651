import {
  humanIdsIn,
  type MatchEvents,
  type MatchRecord,
  type PerViewer,
} from '../../../features/matches/index.ts';
import { playerRoom, watchersRoom, type Emitter } from '../rooms.ts';

type Recipients = ReturnType<Emitter['to']>;

/** Turns the events of this node's matches into socket events. */
export function broadcastMatches(io: Emitter, matches: MatchEvents): void {
  /** The sockets that get the shared view: all around the match, except players with their own. */
  const sharedRecipients = (
    record: MatchRecord,
    { players }: PerViewer<unknown>,
    before?: MatchRecord | null,
  ): Recipients =>
    io
      .to([
        watchersRoom(record.id),
        ...[...humanIdsIn(record), ...(before ? humanIdsIn(before) : [])].map(playerRoom),
      ])
      .except(players.map(([playerId]) => playerRoom(playerId)));

  matches.on('seat', (playerId, own) => io.to(playerRoom(playerId)).emit('seat', own));
  matches.on('rematch', (playerId, offer) => io.to(playerRoom(playerId)).emit('rematch', offer));
  matches.on('match', (record, views, before) => {
    sharedRecipients(record, views, before).emit('match', views.shared);
    for (const [playerId, match] of views.players) io.to(playerRoom(playerId)).emit('match', match);
  });

  // A record is replaced whenever it changes, so its recipients can be cached by record.
  const cached = new WeakMap<MatchRecord, Recipients>();
  matches.on('tick', (record, views, tick) => {
    let recipients = cached.get(record);
    if (!recipients) cached.set(record, (recipients = sharedRecipients(record, views)));
    recipients.emit('snapshot', record.id, tick, views.shared);
    for (const [playerId, view] of views.players)
      io.to(playerRoom(playerId)).emit('snapshot', record.id, tick, view);
  });
}
