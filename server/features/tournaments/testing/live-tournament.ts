export const STRONG = 'A sword\nB wand';
export const WEAK = 'C rock';

/** A tournament on a real server, entered by players of these names in this order. */
export async function openTournament(server, names, terms = {}) {
  const organiser = await server.player('Organiser');
  const { tournamentId, key } = await organiser.must('tournament:create', {
    ...{ name: 'Cup', game: 'armies', format: 'single', breakSeconds: 0, tickMs: 10 },
    ...terms,
  });
  const players = [];
  for (const name of names) {
    players.push(await server.player(name));
    await players.at(-1).must('tournament:join', { tournamentId });
  }
  return {
    ...{ organiser, players, tournamentId, key },
    asOrganiser: (verb, body) => organiser.must(`tournament:${verb}`, { tournamentId, ...body }),
    view: () => server.read(`tournaments/${tournamentId}`),
    finished: () =>
      organiser.until(
        () => organiser.last('tournament')?.phase === 'finished' && organiser.last('tournament'),
      ),
  };
}

/** The match that waits for this client's army, once there is one. */
export const pendingMatch = (client) =>
  client.until(() =>
    [...client.matches.values()].find(
      ({ phase, seats }) =>
        phase === 'preparing' &&
        seats.some(({ playerId, ready }) => playerId === client.player.id && !ready),
    ),
  );

export async function submitPending(client, loadout) {
  const { id: matchId } = await pendingMatch(client);
  await client.must('match:submit', { matchId, loadout });
  await client.until(() =>
    client.matches
      .get(matchId)
      .seats.some(({ playerId, ready }) => playerId === client.player.id && ready),
  );
  return matchId;
}

/** Submits to every match from now on. It waits for no reply, since the server may be killed. */
export function alwaysSubmit(client, loadout) {
  const submit = ({ id, phase }) =>
    phase === 'preparing' && client.socket.emit('match:submit', { matchId: id, loadout });
  client.matches.forEach(submit);
  client.socket.on('match', submit);
}
