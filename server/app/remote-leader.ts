import type { LeaderServices } from '../api/services.ts';
import type { RemoteSessions } from '../cluster/remote-sessions.ts';
import { Players } from '../features/players/index.ts';
import { PlayerStore } from '../store/player-store.ts';
import type { CurrentMember, Node } from './cluster-member.ts';
import type { Context } from './wiring.ts';

/** Typed as a record, so that the compiler reports a missing one. */
const LEADER_SERVICES = Object.keys({
  ...{ allowances: 0, chat: 0, checkIns: 0, connections: 0, lobby: 0, matchIndex: 0 },
  ...{ moderation: 0, organiser: 0, placings: 0, players: 0, predictions: 0, presence: 0 },
  ...{ puzzleAttempts: 0, puzzles: 0, queue: 0, relay: 0, rosters: 0, seasonOrganiser: 0 },
  ...{ seasons: 0, tournamentCreator: 0, tournamentFeed: 0, tournaments: 0 },
  ...{ tournamentStatistics: 0, workshop: 0 },
} satisfies Record<keyof LeaderServices, 0>) as (keyof LeaderServices)[];

/** The leader's services as this node calls them. It keeps the leader's copy of its sockets up to date. */
export function remoteLeader(
  context: Context,
  { io, router }: Pick<Node, 'io' | 'router'>,
  member: CurrentMember,
): LeaderServices {
  const players = new Players(new PlayerStore(context.db, context.commits), []);
  const report = (send: (sessions: RemoteSessions, memberId: string) => void): Promise<void> => {
    const current = member();
    if (current) send(current.sessions, current.lease.memberId);
    return Promise.resolve();
  };
  const ownMethods: { [Name in keyof LeaderServices]?: Partial<LeaderServices[Name]> } = {
    // Most requests need these, and they only read the database.
    players: { identify: (token) => players.identify(token), find: (id) => players.find(id) },
    connections: {
      connect: (id, data) =>
        report((sessions, memberId) => sessions.connect(memberId, { id, data, rooms: [] })),
      disconnect: (id) => report((sessions) => sessions.disconnect(id)),
    },
  };
  io.sockets.adapter
    .on('join-room', (room: string, id: string) => room === id || member()?.sessions.join(id, room))
    .on(
      'leave-room',
      (room: string, id: string) => room === id || member()?.sessions.leave(id, room),
    );
  const entries = LEADER_SERVICES.map((name) => [
    name,
    router.leaderService<object>(name, ownMethods[name]),
  ]);
  return Object.fromEntries(entries) as LeaderServices;
}
