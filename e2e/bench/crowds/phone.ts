import { io } from 'socket.io-client';
import { fail, succeed } from '../../../shared/engine/result.ts';
import { TournamentCopies } from '../../../shared/sync/tournament-copies.ts';
import { slowNetwork } from '../../support/slow-network.ts';

const [MEGABITS_PER_SECOND, ROUND_TRIP_MS] = [0.25, 40];

/** Follows a tournament as a page does, through a slow link of its own that counts every byte. */
export async function openPhone(serverUrl, tournamentId, token) {
  const link = await slowNetwork(Number(new URL(serverUrl).port), ROUND_TRIP_MS);
  link.throttle(MEGABITS_PER_SECOND);
  const url = `http://127.0.0.1:${link.port}`;
  const openedAt = performance.now();
  const auth = { token, changes: true, shortReplies: true };
  const socket = io(url, { auth, transports: ['websocket'], forceNew: true });
  const phone = { socket, link, tournament: null, loadMs: null, lateMs: 0, drops: 0 };
  const copies = new TournamentCopies({
    fetch: (id, signal) =>
      fetch(`${url}/api/tournaments/${id}/snapshot`, { signal })
        .then((response) => response.json())
        .then(succeed, ({ message }) => fail('ERR_UNAVAILABLE', message)),
    onUpdate: (tournament) => {
      phone.tournament = tournament;
      phone.loadMs ??= performance.now() - openedAt;
    },
    onError: (_, { message }) => {
      throw new Error(`a phone could not fetch the tournament: ${message}`);
    },
  });
  copies.listenTo(socket);
  socket.on('connect', () => socket.emit('tournament:watch', { tournamentId }, () => undefined));
  socket.on('disconnect', (reason) => reason === 'io client disconnect' || phone.drops++);
  socket.on('tournament:change', (_id, _epoch, _number, now) => {
    phone.lateMs = Math.max(phone.lateMs, Date.now() - now);
  });
  return phone;
}
