import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import type { Player } from '../../shared/protocol/http.ts';
import { MAX_MESSAGE_BYTES } from '../limits.ts';
import { presentMatch, presentOwnSeat } from '../matches/present.ts';
import { faultOf } from '../refusal.ts';
import type { Services } from '../services.ts';
import { broadcastChanges } from './broadcast.ts';
import { createHandlers } from './handlers.ts';
import { answerRequests } from './requests.ts';
import { playerRoom, type Connection, type Io } from './rooms.ts';
import { Spectators } from './spectators.ts';
import { broadcastTournaments } from './tournament-feed.ts';

/** Together under 10 s, which is how soon either end notices that the other has gone silent. */
const PING_INTERVAL_MS = 3000;
const PING_TIMEOUT_MS = 5500;

async function authenticate(socket: Connection, { players }: Services): Promise<void> {
  const { token } = socket.handshake.auth as { token?: unknown };
  if (token !== undefined && token !== null) socket.data.player = await players.identify(token);
}

/** A player is known by token, so a new connection just gets the current state of their matches. */
function welcomePlayer(socket: Connection, player: Player, services: Services): void {
  const { keeper, presence, queue, tournaments } = services;
  const playerId = player.id;
  presence.arrive(playerId);
  socket.on('disconnect', () => presence.depart(playerId));
  void socket.join(playerRoom(playerId));
  socket.emit('player', player);
  socket.emit('queue', queue.placeOf(playerId));
  for (const tournament of tournaments.unfinishedOf(playerId)) {
    socket.emit('tournament', tournaments.present(tournament));
  }
  for (const state of keeper.unfinished.of(playerId)) {
    const own = presentOwnSeat(state, playerId);
    if (own) socket.emit('seat', own);
    socket.emit('match', presentMatch(state, presence, playerId));
  }
}

export function serveSockets(http: HttpServer, services: Services): Io {
  const io: Io = new Server(http, {
    serveClient: false,
    pingInterval: PING_INTERVAL_MS,
    pingTimeout: PING_TIMEOUT_MS,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
  });
  io.use((socket, next) => {
    authenticate(socket, services).then(
      () => next(),
      (error: unknown) => {
        const fault = faultOf(error, services.log);
        next(Object.assign(new Error(fault.message), { data: fault }));
      },
    );
  });

  const handlers = createHandlers(services, new Spectators(io, services.keeper));
  io.on('connection', (socket) => {
    answerRequests(socket, handlers, services.log);
    if (socket.data.player) welcomePlayer(socket, socket.data.player, services);
  });
  broadcastChanges(io, services);
  broadcastTournaments(io, services);
  return io;
}
