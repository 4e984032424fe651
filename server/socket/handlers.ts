import type { Answers } from '../../shared/protocol/events.ts';
import type { Player } from '../../shared/protocol/http.ts';
import type { RequestBody, RequestName } from '../../shared/protocol/requests.ts';
import { presentMatch, presentOwnSeat } from '../matches/present.ts';
import { refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import { LOBBY_ROOM, watchersRoom, type Connection } from './rooms.ts';

export type Handlers = {
  [Name in RequestName]: (socket: Connection, body: RequestBody<Name>) => Promise<Answers[Name]>;
};

function playerOn({ data }: Connection): Player {
  if (data.player) return data.player;
  throw refusal('ERR_UNAUTHORIZED', "only players can do that; connect with a player's token");
}

export function createHandlers({ matches, keeper, presence, lobby, limits }: Services): Handlers {
  return {
    'match:create': (socket, body) => matches.create(playerOn(socket), body),
    'match:join': (socket, body) => matches.join(playerOn(socket), body),
    'match:submit': (socket, body) => matches.submit(playerOn(socket), body),
    'match:input': (socket, body) => matches.input(playerOn(socket), body),
    'match:leave': (socket, body) => matches.leave(playerOn(socket), body),
    'match:rematch': (socket, body) => matches.rematch(playerOn(socket), body),

    'match:watch': async (socket, { matchId }) => {
      const room = watchersRoom(matchId);
      const watched = [...socket.rooms].filter((each) => each.startsWith(watchersRoom('')));
      if (!watched.includes(room) && watched.length >= limits.watchesPerSocket) {
        throw refusal('ERR_RATE_LIMIT', `you already watch ${watched.length} matches; unwatch one`);
      }
      // Joining first means that no change falls between the answer and the first event.
      void socket.join(room);
      try {
        const state = await keeper.find(matchId);
        const playerId = socket.data.player?.id;
        return {
          match: presentMatch(state, presence, playerId),
          own: presentOwnSeat(state, playerId),
        };
      } catch (error) {
        void socket.leave(room);
        throw error;
      }
    },
    'match:unwatch': async (socket, { matchId }) => {
      await socket.leave(watchersRoom(matchId));
      return {};
    },

    'lobby:watch': async (socket) => {
      await socket.join(LOBBY_ROOM);
      return { lobby: lobby.lobby, boards: lobby.boards };
    },
    'lobby:unwatch': async (socket) => {
      await socket.leave(LOBBY_ROOM);
      return {};
    },

    'server:time': () => Promise.resolve({ now: Date.now() }),
  };
}
