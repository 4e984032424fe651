import { EMOTES } from '../../../shared/protocol/chat.ts';
import { message } from '../../../shared/text/message.ts';
import { gameAndRulesOf } from '../../features/queue/index.ts';
import { requestError } from '../../lib/request-error.ts';
import type { Services } from '../services.ts';
import { versionOf } from './broadcasts/tournaments.ts';
import type { SocketHandlers } from './dispatch.ts';
import {
  chatRoom,
  LOBBY_ROOM,
  seasonRoom,
  subscribe,
  tournamentRoom,
  watchersRoom,
} from './rooms.ts';

/** One handler for each descriptor in `shared/protocol/socket-requests.ts`. */
export function createSocketHandlers(services: Services): SocketHandlers {
  const { chat, drafts, games, limits, lobby, matchActions, matches, tournamentFeed } = services;
  const { organiser, predictions, queue, tournamentCreator, tournaments, turnActions } = services;
  const { checkIns, connections, rosters, seasonOrganiser, seasons } = services;

  return {
    'match:create': (body, { player }) => matchActions.create(player, body),
    'match:join': (body, { player }) => matchActions.join(player, body),
    'match:submit': (body, { player }) => matchActions.submit(player, body),
    'match:input': (body, { player }) => matchActions.input(player, body),
    'match:decide': (body, { player }) => turnActions.decide(player.id, body),
    'match:return': ({ matchId }, { player }) => turnActions.markReturned(player.id, matchId),
    'match:leave': (body, { player }) => matchActions.leave(player, body),
    'match:rematch': (body, { player }) => matchActions.rematch(player, body),
    'match:decline': (body, { player }) => matchActions.decline(player, body),
    'match:pause': ({ matchId }, { player }) => matchActions.setPaused(player, matchId, true),
    'match:resume': ({ matchId }, { player }) => matchActions.setPaused(player, matchId, false),
    'match:watch': ({ matchId }, { session, player }) =>
      subscribe(session, watchersRoom(matchId), limits, async () => {
        const count = await connections.countSpectators(matchId);
        const { match, own } = await matches.view(matchId, player?.id);
        if (count > limits.spectatorsPerMatch && !own)
          throw requestError(
            'ERR_RATE_LIMIT',
            message('limits.spectators', 'this match has as many spectators as it can take'),
          );
        return { match, own, spectators: count };
      }),
    'match:unwatch': async ({ matchId }, { session }) => session.leave(watchersRoom(matchId)),

    'draft:save': async (
      { matchId, queue: about, tournamentId = '', loadout, turn },
      { player },
    ) => {
      if (matchId) await drafts.saveForMatch(player.id, matchId, loadout, turn);
      else if (about) await drafts.saveForRules(player.id, gameAndRulesOf(games, about), loadout);
      else
        await drafts.saveForRules(
          player.id,
          await tournaments.rulesFor(player.id, tournamentId),
          loadout,
        );
    },

    'lobby:watch': async (_body, { session }) => {
      await session.join(LOBBY_ROOM);
      return lobby.latest();
    },
    'lobby:unwatch': async (_body, { session }) => session.leave(LOBBY_ROOM),

    'queue:join': (body, { player }) => queue.join(player.id, body),
    'queue:leave': (body, { player }) => queue.leave(player.id, body),

    'chat:watch': async ({ matchId }, { session }) => {
      const room = await chat.roomOf(matchId);
      return {
        messages: await subscribe(session, chatRoom(room), limits, () => chat.recent(room)),
      };
    },
    'chat:unwatch': async ({ matchId }, { session }) =>
      session.leave(chatRoom(await chat.roomOf(matchId))),
    'chat:say': ({ matchId, text }, { player }) => chat.say(player, matchId, { text, emote: null }),
    'chat:emote': ({ matchId, emote }, { player }) =>
      chat.say(player, matchId, { text: EMOTES[emote], emote }),

    'tournament:create': (body, { player }) => tournamentCreator.create(player, body),
    'tournament:clone': ({ tournamentId }, { player }) =>
      tournamentCreator.clone(player, tournamentId),
    'tournament:rehearse': ({ tournamentId, name }, { player }) =>
      tournamentCreator.rehearse(player, tournamentId, name),
    'tournament:join': ({ tournamentId }, { player }) => tournaments.join(player, tournamentId),
    'tournament:leave': ({ tournamentId }, { player }) => tournaments.leave(player, tournamentId),
    'tournament:break': ({ tournamentId, onBreak }, { player }) =>
      tournaments.setBreak(player, tournamentId, onBreak),
    'tournament:predict': (body, { player }) => predictions.predict(player, body),
    'tournament:claim': ({ tournamentId, code }, { player }) =>
      tournaments.claim(player, tournamentId, code),
    'tournament:watch': async ({ tournamentId: id }, { session }) => ({
      tournament: await subscribe(session, tournamentRoom(id), limits, async () => {
        if (!session.data.changes) return tournaments.view(id);
        const snapshot = await tournamentFeed.latest(id);
        session.emit('tournament:version', versionOf(snapshot));
        // The version may be seconds old, and a reply must show the caller's earlier requests.
        return session.data.shortReplies ? snapshot.tournament : tournaments.view(id);
      }),
    }),
    'tournament:unwatch': async ({ tournamentId }, { session }) =>
      session.leave(tournamentRoom(tournamentId)),

    'tournament:edit': (body, { player }) => organiser.changeSettings(player, body),
    'tournament:start': (body, { player }) => organiser.start(player, body),
    'tournament:seed': (body, { player }) => organiser.seed(player, body),
    'tournament:addBots': (body, { player }) => organiser.addBots(player, body),
    'tournament:rename': (body, { player }) => organiser.rename(player, body),
    'tournament:remove': (body, { player }) => organiser.remove(player, body),
    'tournament:removePredictor': (body, { player }) => organiser.removePredictor(player, body),
    'tournament:reinstate': (body, { player }) => organiser.reinstate(player, body),
    'tournament:seatCode': (body, { player }) => organiser.newSeatCode(player, body),
    'tournament:addTime': (body, { player }) => organiser.addTime(player, body),
    'tournament:pause': (body, { player }) => organiser.pause(player, body),
    'tournament:resume': (body, { player }) => organiser.resume(player, body),
    'tournament:feature': (body, { player }) => organiser.feature(player, body),
    'tournament:hold': (body, { player }) => organiser.hold(player, body),
    'tournament:correct': (body, { player }) => organiser.correct(player, body),
    'tournament:end': (body, { player }) => organiser.end(player, body),
    'tournament:address': (body, { player }) => organiser.setAddress(player, body),
    'tournament:setLanguage': (body, { player }) => organiser.setLanguage(player, body),
    'tournament:key': (body, { player }) => organiser.replaceKey(player, body),
    'tournament:delete': (body, { player }) => organiser.delete(player, body),

    'season:watch': async ({ seasonId }, { session }) => {
      await subscribe(session, seasonRoom(seasonId), limits, () => seasons.summary(seasonId));
    },
    'season:unwatch': async ({ seasonId }, { session }) => session.leave(seasonRoom(seasonId)),
    'season:create': (body, { player }) => seasonOrganiser.create(player, body),
    'season:claim': (body, { player }) => seasonOrganiser.claim(player, body),
    'season:edit': (body, { player }) => seasonOrganiser.edit(player, body),
    'season:nextNight': ({ seasonId }, { player }) => seasonOrganiser.nextNight(player, seasonId),
    'season:close': (body, { player }) => seasonOrganiser.close(player, body),
    'season:key': ({ seasonId }, { player }) => seasonOrganiser.replaceKey(player, seasonId),
    'season:delete': ({ seasonId }, { player }) => seasonOrganiser.delete(player, seasonId),
    'season:card': (body) => checkIns.readCard(body),
    'season:checkIn': (body, { player }) => checkIns.useCard(player, body),
    'season:ask': (body, { player }) => checkIns.ask(player, body),
    'season:confirm': (body, { player }) => checkIns.confirm(player, body),
    'season:enrol': (body, { player }) => rosters.enrol(player, body),
    'season:editMember': (body, { player }) => rosters.editMember(player, body),
    'season:merge': (body, { player }) => rosters.merge(player, body),
    'season:removeMember': (body, { player }) => rosters.remove(player, body),
    'season:replaceCards': (body, { player }) => rosters.replaceCards(player, body),

    'server:time': () => ({ now: Date.now() }),
  };
}
