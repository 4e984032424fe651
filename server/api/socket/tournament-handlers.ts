import type { Services } from '../services.ts';
import { playerOn, unwatch, watch, type Handlers } from './handling.ts';
import { tournamentRoom } from './rooms.ts';

type TournamentHandlers = Pick<Handlers, Extract<keyof Handlers, `tournament:${string}`>>;

export function tournamentHandlers({
  tournaments,
  creator,
  organiser,
  limits,
}: Services): TournamentHandlers {
  return {
    'tournament:create': (socket, body) => creator.create(playerOn(socket), body),
    'tournament:clone': (socket, { tournamentId }) => creator.clone(playerOn(socket), tournamentId),
    'tournament:rehearse': (socket, { tournamentId }) =>
      creator.rehearse(playerOn(socket), tournamentId),

    'tournament:join': (socket, { tournamentId }) =>
      tournaments.join(playerOn(socket), tournamentId),
    'tournament:leave': (socket, { tournamentId }) =>
      tournaments.leave(playerOn(socket), tournamentId),
    'tournament:claim': (socket, { tournamentId, code }) =>
      tournaments.claim(playerOn(socket), tournamentId, code),
    'tournament:watch': (socket, { tournamentId }) =>
      watch(socket, tournamentRoom(tournamentId), limits, async () => ({
        tournament: await tournaments.view(tournamentId),
      })),
    'tournament:unwatch': (socket, { tournamentId }) =>
      unwatch(socket, tournamentRoom(tournamentId)),

    'tournament:edit': (socket, body) => organiser.changeTerms(playerOn(socket), body),
    'tournament:start': (socket, body) => organiser.start(playerOn(socket), body),
    'tournament:seed': (socket, body) => organiser.seed(playerOn(socket), body),
    'tournament:addBots': (socket, body) => organiser.addBots(playerOn(socket), body),
    'tournament:rename': (socket, body) => organiser.rename(playerOn(socket), body),
    'tournament:remove': (socket, body) => organiser.remove(playerOn(socket), body),
    'tournament:reinstate': (socket, body) => organiser.reinstate(playerOn(socket), body),
    'tournament:seatCode': (socket, body) => organiser.seatCode(playerOn(socket), body),
    'tournament:addTime': (socket, body) => organiser.addTime(playerOn(socket), body),
    'tournament:pause': (socket, body) => organiser.pause(playerOn(socket), body),
    'tournament:resume': (socket, body) => organiser.resume(playerOn(socket), body),
    'tournament:correct': (socket, body) => organiser.correct(playerOn(socket), body),
    'tournament:end': (socket, body) => organiser.end(playerOn(socket), body),
    'tournament:address': (socket, body) => organiser.address(playerOn(socket), body),
    'tournament:key': (socket, body) => organiser.key(playerOn(socket), body),
    'tournament:delete': (socket, body) => organiser.delete(playerOn(socket), body),
  };
}
