import type { Patch, TournamentVersion } from '../../../../shared/protocol/changes.ts';
import { hasEnded, type Match } from '../../../../shared/protocol/match.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { humanIdsIn } from '../../../features/matches/index.ts';
import { KeyedMutex } from '../../../lib/keyed-mutex.ts';
import { RequestError, unlessNotFound } from '../../../lib/request-error.ts';
import type { Services } from '../../services.ts';
import {
  LOBBY_ROOM,
  tournamentRoom,
  watchedMatchOf,
  watchedSeasonOf,
  watchedTournamentOf,
  watchersRoom,
  type Connection,
  type Emitter,
  type Io,
} from '../rooms.ts';
import { sendInitialState } from './initial-state.ts';
import { sendTournament } from './tournaments.ts';

/** Leaves some of the database's connections free for commits. */
const AT_A_TIME = 6;
const RETRY_MS = 1000;
const MAX_ATTEMPTS = 5;

function groupBy<Key>(
  sockets: Connection[],
  keysOf: (socket: Connection) => Key[],
): Map<Key, Connection[]> {
  const groups = new Map<Key, Connection[]>();
  for (const socket of sockets) {
    for (const key of keysOf(socket)) {
      const group = groups.get(key) ?? [];
      groups.set(key, group);
      group.push(socket);
    }
  }
  return groups;
}

/** When a node of a cluster fails, events are lost. This sends the current state to this node's sockets. */
export class CatchUp {
  /** The rooms of each player's unfinished matches and tournaments, which may end during an outage. */
  private readonly awaited = new WeakMap<Connection, Set<string>>();
  private readonly lock = new KeyedMutex();
  private isWaiting = false;

  constructor(
    private readonly io: Io,
    private readonly services: Services,
  ) {
    io.on('connection', (socket) => socket.data.player && this.trackUnfinished(socket));
  }

  /** One that is under way may have read some of the state too early, so another then follows it. */
  request(attemptsLeft = MAX_ATTEMPTS): void {
    if (this.isWaiting || attemptsLeft === 0) return;
    this.isWaiting = true;
    let hasFailed = false;
    // Logged at once: an outage that explains the error may be over before the rest has been tried.
    const onError = (error: unknown): void => {
      if (hasFailed) return;
      hasFailed = true;
      this.services.log.error({ err: error }, 'could not bring sockets up to date');
      setTimeout(() => this.request(attemptsLeft - 1), RETRY_MS).unref();
    };
    this.lock
      .run('catch-up', () => {
        this.isWaiting = false;
        return this.run(onError);
      })
      .catch(onError);
  }

  /** Tries every socket and room, even if some fail. */
  private async run(onError: (error: unknown) => void): Promise<void> {
    const sockets = [...this.io.sockets.sockets.values()];
    if (sockets.length === 0) return;
    const byRoom = groupBy(sockets, (socket) => [
      ...new Set([...socket.rooms, ...(this.awaited.get(socket) ?? [])]),
    ]);
    this.io.local.emit('announcement', await this.services.moderation.announcement());
    const tasks = [
      ...[...byRoom].map(
        ([room, group]) =>
          () =>
            this.sendRoom(room, group),
      ),
      ...sockets.flatMap((socket) => (socket.data.player ? () => this.sendPlayer(socket) : [])),
    ].values();
    const work = async (): Promise<void> => {
      for (const task of tasks) await task().catch(onError);
    };
    await Promise.all(Array.from({ length: AT_A_TIME }, work));
  }

  private to(sockets: Connection[]): Pick<Emitter, 'emit'> {
    return this.io.local.to(sockets.map(({ id }) => id));
  }

  /** The token may have been revoked, or the player renamed. */
  private async sendPlayer(socket: Connection): Promise<void> {
    if (!socket.connected) return;
    try {
      socket.data.player = await this.services.players.identify(socket.handshake.auth.token);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      socket.disconnect(true);
      return;
    }
    await sendInitialState(socket, this.services);
  }

  private async sendRoom(room: string, group: Connection[]): Promise<void> {
    const [matchId, tournamentId] = [watchedMatchOf(room), watchedTournamentOf(room)];
    const seasonId = watchedSeasonOf(room);
    if (matchId) await this.sendMatch(matchId, group);
    else if (seasonId) this.to(group).emit('season:changed', seasonId);
    else if (tournamentId) {
      for (const [changes, sockets] of groupBy(group, ({ data }) => [data.changes])) {
        await sendTournament(this.to(sockets), tournamentId, changes, this.services).catch(
          (error: unknown) => {
            unlessNotFound(error);
            this.to(sockets).emit('tournament:deleted', tournamentId);
          },
        );
      }
    } else if (room === LOBBY_ROOM) {
      const { lobby, boards } = await this.services.lobby.latest();
      this.to(group).emit('lobby', lobby);
      this.to(group).emit('lobby:boards', boards);
    }
  }

  private async sendMatch(matchId: string, group: Connection[]): Promise<void> {
    const { matches, connections } = this.services;
    const record = await matches.lookUp(matchId);
    if (!record) return;
    this.to(group).emit('spectators', matchId, await connections.countSpectators(matchId));
    const seated = humanIdsIn(record);
    const byViewer = groupBy(group, ({ data }) => [seated.find((id) => id === data.player?.id)]);
    for (const [viewerId, sockets] of byViewer)
      this.to(sockets).emit('match', (await matches.view(matchId, viewerId)).match);
  }

  private trackUnfinished(socket: Connection): void {
    const awaited = new Set<string>();
    this.awaited.set(socket, awaited);
    const mark = (room: string, isAwaited: boolean): unknown =>
      isAwaited ? awaited.add(room) : awaited.delete(room);
    const isMe = (entry: { playerId: string } | null): boolean =>
      entry?.playerId === socket.data.player?.id;
    socket.onAnyOutgoing((event: string, payload: unknown, ...rest: unknown[]) => {
      if (event === 'match') {
        const { id, phase, seats } = payload as Match;
        mark(watchersRoom(id), !hasEnded(phase) && seats.some(isMe));
      } else if (event === 'tournament') {
        const { id, phase } = payload as Tournament;
        mark(tournamentRoom(id), phase !== 'finished');
      } else if (event === 'tournament:version') {
        const { tournamentId, tournament } = payload as TournamentVersion;
        mark(tournamentRoom(tournamentId), tournament?.phase !== 'finished');
      } else if (event === 'tournament:change') {
        const { set = [] } = rest.at(-1) as Patch;
        const ends = set.some(([[field], value]) => field === 'phase' && value === 'finished');
        mark(tournamentRoom(String(payload)), !ends);
      } else if (event === 'tournament:deleted') mark(tournamentRoom(String(payload)), false);
    });
  }
}
