import { EMOTES } from '../../../shared/protocol/chat.ts';
import { isSlow } from '../../features/matches/house-bot.ts';
import { presentMatch, presentOwnSeat } from '../../features/matches/present.ts';
import { seatOf } from '../../features/matches/seats.ts';
import { requestError } from '../../lib/request-error.ts';
import type { Services } from '../services.ts';
import { playerOn, unwatch, watch, type Handlers } from './handling.ts';
import type { SocketRateLimiter } from './rate-limit.ts';
import { chatRoom, LOBBY_ROOM, watchersRoom } from './rooms.ts';
import type { Spectators } from './broadcasts/spectators.ts';
import { tournamentHandlers } from './tournament-handlers.ts';

const TICKS_PER_POINT = 15;
/** For each game in which a slow bot may have to choose. */
const SLOW_BOT_COST = 200;

export function createHandlers(
  services: Services,
  spectators: Spectators,
  rateLimiter: SocketRateLimiter,
): Handlers {
  const { matches, drafts, runner, matchManager, presence, lobby, queue, chat, games, limits } =
    services;

  return {
    'match:create': async (socket, body) => {
      const game = games.find(body.game);
      if (game.ok && body.opponent === 'bot' && isSlow(game.value, body.botLevel ?? 'normal')) {
        await rateLimiter.charge(socket, 'match:create', SLOW_BOT_COST * (body.bestOf ?? 1));
      }
      return matches.create(playerOn(socket), body);
    },
    'match:join': (socket, body) => matches.join(playerOn(socket), body),
    'match:submit': (socket, body) => matches.submit(playerOn(socket), body),
    'match:input': (socket, body) => matches.input(playerOn(socket), body),
    'match:leave': (socket, body) => matches.leave(playerOn(socket), body),
    'match:rematch': async (socket, body) => {
      const player = playerOn(socket);
      const record = await matchManager.findRecord(body.matchId);
      if (record.seats.some((seat) => isSlow(matchManager.loader.gameOf(record), seat?.botLevel))) {
        await rateLimiter.charge(
          socket,
          'match:rematch',
          SLOW_BOT_COST * (record.series?.bestOf ?? 1),
        );
      }
      return matches.rematch(player, body);
    },
    'match:decline': (socket, body) => matches.decline(playerOn(socket), body),
    'match:pause': (socket, { matchId }) => matches.setPaused(playerOn(socket), matchId, true),
    'match:resume': (socket, { matchId }) => matches.setPaused(playerOn(socket), matchId, false),

    'match:watch': (socket, { matchId }) =>
      watch(socket, watchersRoom(matchId), limits, async () => {
        const state = await matchManager.find(matchId, (ticks) =>
          rateLimiter.charge(socket, 'match:watch', Math.ceil(ticks / TICKS_PER_POINT)),
        );
        const playerId = socket.data.player?.id;
        const crowd = spectators.note(state);
        if (crowd > limits.spectatorsPerMatch && seatOf(state.record, playerId) === undefined) {
          throw requestError('ERR_RATE_LIMIT', 'this match has as many spectators as it can take');
        }
        return {
          match: presentMatch(state, presence, playerId),
          own: presentOwnSeat(state, playerId),
          spectators: crowd,
        };
      }),
    'match:unwatch': (socket, { matchId }) => unwatch(socket, watchersRoom(matchId)),

    'draft:save': async (socket, { matchId, queue: about, tournamentId = '', loadout }) => {
      const { id } = playerOn(socket);
      if (matchId) await drafts.saveForMatch(id, matchId, loadout);
      else if (about) await drafts.saveForTerms(id, queue.termsOf(about), loadout);
      else await drafts.saveForTournament(id, await runner.find(tournamentId), loadout);
      return {};
    },

    'lobby:watch': async (socket) => {
      await socket.join(LOBBY_ROOM);
      return { lobby: lobby.lobby, boards: lobby.boards };
    },
    'lobby:unwatch': (socket) => unwatch(socket, LOBBY_ROOM),

    'queue:join': (socket, body) => queue.join(playerOn(socket).id, body),
    'queue:leave': (socket, body) => queue.leave(playerOn(socket).id, body),

    'chat:watch': async (socket, { matchId }) => {
      const room = await chat.roomOf(matchId);
      return watch(socket, chatRoom(room), limits, async () => ({
        messages: await chat.recent(room),
      }));
    },
    'chat:unwatch': async (socket, { matchId }) =>
      unwatch(socket, chatRoom(await chat.roomOf(matchId))),
    'chat:say': (socket, { matchId, text }) =>
      chat.say(playerOn(socket), matchId, { text, emote: null }),
    'chat:emote': (socket, { matchId, emote }) =>
      chat.say(playerOn(socket), matchId, { text: EMOTES[emote], emote }),

    ...tournamentHandlers(services),

    'server:time': () => Promise.resolve({ now: Date.now() }),
  };
}
