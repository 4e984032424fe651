import type { Tournament } from '../../shared/protocol/tournament.ts';
import { socket } from './connection.ts';
import { identity } from './identity.ts';
import { createStore } from './store.ts';
import { onTournamentUpdate } from './tournament-updates.ts';

/** The unfinished tournaments that this player organises or still takes part in. */
export const myTournaments = createStore<Tournament[]>([]);

function forget(tournamentId: string): void {
  myTournaments.set(myTournaments.get().filter(({ id }) => id !== tournamentId));
}

socket.on('connect', () => myTournaments.set([]));

onTournamentUpdate(({ id, tournament, error }) => {
  if (error?.code === 'ERR_NOT_FOUND') forget(id);
  if (!tournament) return;
  const me = identity.get()?.id ?? '';
  const status = tournament.standings.find(({ playerId }) => playerId === me)?.status;
  const isMine = tournament.organiserIds.includes(me) || status === 'in' || status === 'out';
  if (!isMine || tournament.phase === 'finished') {
    forget(tournament.id);
    return;
  }
  const byId = new Map(myTournaments.get().map((each) => [each.id, each]));
  myTournaments.set([...byId.set(tournament.id, tournament).values()]);
});
