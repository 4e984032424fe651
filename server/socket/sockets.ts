import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import type { Fault } from '../../shared/engine/result.ts';
import type { Player } from '../../shared/protocol/http.ts';
import { MAX_MESSAGE_BYTES } from '../limits.ts';
import { presentMatch, presentOwnSeat } from '../matches/present.ts';
import { faultOf } from '../refusal.ts';
import type { Services } from '../services.ts';
import { isCut, type Wire } from './backlog.ts';
import { broadcastChanges } from './broadcast.ts';
import { Gate } from './gate.ts';
import { createHandlers } from './handlers.ts';
import { Pacing } from './pacing.ts';
import { answerRequests } from './requests.ts';
import { playerRoom, type Connection, type Io } from './rooms.ts';
import { Spectators } from './spectators.ts';
import { broadcastTournaments } from './tournament-feed.ts';

/** Together under 10 s, which is how soon either end notices that the other has gone silent. */
const PING_INTERVAL_MS = 3000;
const PING_TIMEOUT_MS = 5500;

/** For a connection to say who it is. */
const CONNECT_TIMEOUT_MS = 10_000;

/** A player is known by token, so a new connection just gets the current state of their matches. */
function welcomePlayer(socket: Connection, player: Player, services: Services): void {
  const { keeper, presence, queue, tournaments } = services;
  const playerId = player.id;
  presence.arrive(playerId, socket.data.address);
  socket.on('disconnect', () => presence.depart(playerId));
  void socket.join(playerRoom(playerId));
  socket.emit('player', player);
  socket.emit('queue', queue.placeOf(playerId));
  for (const tournament of tournaments.unfinishedOf(playerId)) {
    socket.emit('tournament', tournaments.present(tournament));
  }
  keeper.forEachSafely(keeper.unfinished.of(playerId), (state) => {
    const own = presentOwnSeat(state, playerId);
    if (own) socket.emit('seat', own);
    socket.emit('match', presentMatch(state, presence, playerId));
  });
}

export function serveSockets(http: HttpServer, services: Services): Io {
  const { log, metrics, moderation, keeper, limits } = services;
  const gate = new Gate(services);
  const refuse = (error: unknown): Fault => {
    const fault = faultOf(error, log);
    metrics.refusals.inc({ code: fault.code });
    return fault;
  };
  const io: Io = new Server(http, {
    serveClient: false,
    pingInterval: PING_INTERVAL_MS,
    pingTimeout: PING_TIMEOUT_MS,
    connectTimeout: CONNECT_TIMEOUT_MS,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    allowRequest: (request, answer) => {
      gate.screen(request).then(
        () => answer(null, true),
        (error: unknown) => answer(refuse(error).message, false),
      );
    },
  });
  io.engine.on('connection', (wire: Wire) => gate.track(wire));
  metrics.gauge('connections', 'Open sockets, of players and spectators', () => gate.open);
  io.use((socket, next) => {
    if (isCut(socket.conn)) return;
    gate.admit(socket).then(
      () => next(),
      (error: unknown) => {
        const fault = refuse(error);
        next(Object.assign(new Error(fault.message), { data: fault }));
      },
    );
  });

  const pacing = new Pacing(limits);
  const handlers = createHandlers(services, new Spectators(io, keeper), pacing);
  io.on('connection', (socket) => {
    answerRequests(socket, handlers, pacing, services);
    if (moderation.announcement) socket.emit('announcement', moderation.announcement);
    if (socket.data.player) welcomePlayer(socket, socket.data.player, services);
  });
  broadcastChanges(io, services);
  broadcastTournaments(io, services);
  return io;
}
