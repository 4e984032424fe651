import { expect, test } from 'vitest';
import { folderWith, released } from '../../testing/released.ts';
import { OPERATOR, testServer } from '../../testing/server.ts';
import { openTournament, pendingMatch } from './testing/live-tournament.ts';

const answers = JSON.parse(released('008.json'));
const open = (sql = released('008.sql')) => testServer({ dataFolder: folderWith(sql) });
const ranking = ({ standings }) => standings.map(({ name }) => name);

test('a tournament that the first release finished keeps its scoring through changes and restarts', async () => {
  const organiserIds = `"organiserIds":["${answers.organiser.id}"]`;
  const first = await open(released('008.sql').replace(/"organiserIds":\[.*?\]/g, organiserIds));
  const { id: tournamentId, standings } = answers.tournaments.swiss;
  const organiser = await first.connect(answers.organiser);
  const asOrganiser = async (verb, body) =>
    (await organiser.must(`tournament:${verb}`, { tournamentId, ...body })).tournament;

  const { playerId } = standings[0];
  const removed = await asOrganiser('remove', { playerId });
  expect(ranking(removed)).toEqual([...'ADCHFGEB']);
  expect(removed.standings[0].scores).toEqual(standings[1].scores);
  await asOrganiser('reinstate', { playerId });
  const { id: pairingId, winnerId } = removed.pairings[0];
  await asOrganiser('correct', { pairingId, winnerId: null });
  await asOrganiser('correct', { pairingId, winnerId });
  await first.stop();

  const server = await testServer({ dataFolder: first.dataFolder });
  expect(await server.read(`tournaments/${tournamentId}`)).toMatchObject({
    phase: 'finished',
    standings,
  });
});

test("a tournament that the first release left running gets today's scoring, and keeps it after the end", async () => {
  const server = await open();
  const { tournamentId, organiser, players } = answers.paused;
  await (await server.connect(organiser)).must('tournament:resume', { tournamentId });
  const pia = await server.connect(players[0]);
  await pendingMatch(pia);
  await pia.must('tournament:leave', { tournamentId });
  const { phase, standings, pairings } = await server.read(`tournaments/${tournamentId}`);
  expect([phase, pairings[0].wins, standings[0].scores.games]).toEqual(['finished', [1, 2], 1]);
});

test('look-alike names that the first release allowed in a running tournament are numbered', async () => {
  const server = await open(released('008.sql').replaceAll('"name":"Quin"', '"name":"P\u0456a"'));
  const tournament = await server.read(`tournaments/${answers.paused.tournamentId}`);
  expect(ranking(tournament)).toEqual(['Pia', 'P\u0456a 2']);
});

test('a player that the first release let be called House bot signs in, and enters as a person', async () => {
  const server = await open();
  const live = await openTournament(server, []);
  for (const player of answers.lookalikes)
    await (
      await server.connect(player)
    ).must('tournament:join', { tournamentId: live.tournamentId });
  expect(ranking(await live.view())).toEqual(['Ann Lee', 'Ann  Lee 2', 'House bot (person)']);
});

const withBan = (playerId) =>
  `${released('008.sql')}\nUPDATE players SET is_banned = 1 WHERE id = '${playerId}';`;

test('a ban from the first release hides the name in a finished tournament, and changes no rank', async () => {
  const { id, standings } = answers.tournaments.swiss;
  const [{ playerId }] = standings;
  const server = await open(withBan(playerId));
  expect(await server.read(`tournaments/${id}`)).toMatchObject({
    championId: playerId,
    standings: standings.with(0, { ...standings[0], name: 'Banned player' }),
  });
  await server.call('DELETE', `operator/players/${playerId}/ban`, OPERATOR, {});
  expect(await server.read(`tournaments/${id}`)).toMatchObject({ standings, log: [] });
});

test('a ban from the first release applies in full in a running tournament', async () => {
  const { tournamentId, players } = answers.paused;
  const server = await open(withBan(players[0].id));
  expect((await server.read(`tournaments/${tournamentId}`)).standings).toMatchObject([
    { name: 'Quin' },
    { name: 'Banned player', status: 'removed' },
  ]);
});
