import { EMOTES } from '../../shared/protocol/chat.ts';
import type { Answers } from '../../shared/protocol/events.ts';
import type { Player } from '../../shared/protocol/http.ts';
import type { RequestBody, RequestName } from '../../shared/protocol/requests.ts';
import { presentMatch, presentOwnSeat } from '../matches/present.ts';
import { refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import { chatRoom, LOBBY_ROOM, watchersRoom, type Connection } from './rooms.ts';
import type { Spectators } from './spectators.ts';

export type Handlers = {
  [Name in RequestName]: (socket: Connection, body: RequestBody<Name>) => Promise<Answers[Name]>;
};

function playerOn({ data }: Connection): Player {
  if (data.player) return data.player;
  throw refusal('ERR_UNAUTHORIZED', "only players can do that; connect with a player's token");
}

async function unwatch(socket: Connection, room: string): Promise<object> {
  await socket.leave(room);
  return {};
}

export function createHandlers(services: Services, spectators: Spectators): Handlers {
  const { matches, keeper, presence, lobby, queue, chat, limits } = services;

  /** Joins the room first, so that no change falls between the answer and the first event. */
  async function watch<Answer>(
    socket: Connection,
    room: string,
    look: () => Promise<Answer>,
  ): Promise<Answer> {
    const kind = room.slice(0, room.indexOf(':') + 1);
    const watched = [...socket.rooms].filter((each) => each.startsWith(kind));
    if (!watched.includes(room) && watched.length >= limits.watchesPerSocket) {
      throw refusal('ERR_RATE_LIMIT', `you already watch ${watched.length} of these; unwatch one`);
    }
    void socket.join(room);
    try {
      return await look();
    } catch (error) {
      void socket.leave(room);
      throw error;
    }
  }

  return {
    'match:create': (socket, body) => matches.create(playerOn(socket), body),
    'match:join': (socket, body) => matches.join(playerOn(socket), body),
    'match:submit': (socket, body) => matches.submit(playerOn(socket), body),
    'match:input': (socket, body) => matches.input(playerOn(socket), body),
    'match:leave': (socket, body) => matches.leave(playerOn(socket), body),
    'match:rematch': (socket, body) => matches.rematch(playerOn(socket), body),

    'match:watch': (socket, { matchId }) =>
      watch(socket, watchersRoom(matchId), async () => {
        const state = await keeper.find(matchId);
        const playerId = socket.data.player?.id;
        return {
          match: presentMatch(state, presence, playerId),
          own: presentOwnSeat(state, playerId),
          spectators: spectators.note(state),
        };
      }),
    'match:unwatch': (socket, { matchId }) => unwatch(socket, watchersRoom(matchId)),

    'lobby:watch': async (socket) => {
      await socket.join(LOBBY_ROOM);
      return { lobby: lobby.lobby, boards: lobby.boards };
    },
    'lobby:unwatch': (socket) => unwatch(socket, LOBBY_ROOM),

    'queue:join': (socket, body) => queue.join(playerOn(socket).id, body),
    'queue:leave': (socket, body) => queue.leave(playerOn(socket).id, body),

    'chat:watch': async (socket, { matchId }) => {
      const room = await chat.roomOf(matchId);
      return watch(socket, chatRoom(room), async () => ({ messages: await chat.recent(room) }));
    },
    'chat:unwatch': async (socket, { matchId }) =>
      unwatch(socket, chatRoom(await chat.roomOf(matchId))),
    'chat:say': (socket, { matchId, text }) =>
      chat.say(playerOn(socket), matchId, { text, emote: null }),
    'chat:emote': (socket, { matchId, emote }) =>
      chat.say(playerOn(socket), matchId, { text: EMOTES[emote], emote }),

    'server:time': () => Promise.resolve({ now: Date.now() }),
  };
}
