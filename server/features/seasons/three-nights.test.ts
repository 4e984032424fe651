import { expect, test } from 'vitest';
import { testServer } from '../../testing/server.ts';
import { openSeason, seasonOn } from './testing/live-season.ts';

const ROSTER = 'Name,Team\nAna,Red\nBob,Red\nCyd,Blue\nDee,Blue\nEli,Red\nFay,Red\nHal,';

const phonesOf = (season, names) => Promise.all(names.map((name) => season.withCard(name)));

test('a season of three nights, of which the best two count', async () => {
  const hall = await testServer();
  const autumn = await openSeason(hall, ROSTER, { counted: 2 });
  const { seasonId, key } = autumn;

  // Night 1 places seven people. The bot is not one, and the guest Gus is.
  const first = await autumn.newNight();
  const [ana, bob, cyd, dee, eli, fay] = await phonesOf(
    autumn,
    'Ana Bob Cyd Dee Eli Fay'.split(' '),
  );
  const gus = await hall.player('Gus');
  await autumn.play(first, [ana, 'bot', bob, cyd, gus, dee, eli, fay]);
  expect(Object.fromEntries(await autumn.table())).toEqual({
    ...{ Ana: 7, Bob: 6, Cyd: 5, Dee: 3, Eli: 2, Fay: 1, Hal: 0 },
  });
  await autumn.asOrganiser('enrol', { playerId: gus.player.id });

  // Another venue has another address, where no browser knows its player. Nor does the organiser's.
  await hall.stop();
  const library = await testServer({ dataFolder: hall.dataFolder });
  const laptop = await library.player('Organiser');
  await laptop.must('season:claim', { seasonId, code: key });
  const season = seasonOn(library, laptop, seasonId);

  // Night 2: Bob has lost his card and picks his name. Dee enters as "D", and is enrolled again.
  const { tournamentId: second } = await season.asOrganiser('nextNight');
  const [cyd2, ana2] = await phonesOf(season, ['Cyd', 'Ana']);
  const [bob2, dee2] = [await library.player('Phone'), await library.player('D')];
  const { memberId: bobId } = await season.member('Bob');
  await bob2.must('season:ask', { seasonId, memberId: bobId, tournamentId: second });
  await season.asOrganiser('confirm', {
    playerId: bob2.player.id,
    memberId: bobId,
    confirmed: true,
  });
  const night = await season.play(second, [cyd2, dee2, ana2, bob2]);
  const bySeed = night.standings.toSorted((a, b) => a.seed - b.seed);
  expect(bySeed.map(({ name }) => name)).toEqual(['Ana', 'Bob', 'Cyd', 'D']);
  expect(night).toMatchObject({ name: 'Night 2', format: 'round-robin', seeding: 'season' });
  const { memberId: duplicateId } = await season.asOrganiser('enrol', { playerId: dee2.player.id });

  // Night 3.
  const { tournamentId: third } = await season.asOrganiser('nextNight');
  const [dee3, eli3] = await phonesOf(season, ['Dee', 'Eli']);
  await season.play(third, [dee3, eli3, bob2, cyd2, ana2]);

  // Afterwards: Bob really beat Ana in night 2, Eli is removed from night 3, and D is Dee.
  const { id: pairingId } = night.pairings.find(({ playerIds }) =>
    [ana2, bob2].every(({ player }) => playerIds.includes(player.id)),
  );
  const winnerId = bob2.player.id;
  await laptop.must('tournament:correct', { tournamentId: second, pairingId, winnerId });
  await laptop.must('tournament:remove', { tournamentId: third, playerId: eli3.player.id });
  const { memberId: deeId } = await season.member('Dee');
  await season.asOrganiser('merge', { memberId: duplicateId, intoId: deeId });
  await season.asOrganiser('close', { closed: true });

  const { standings, teams, tournaments, championId } = await season.view();
  const rows = standings.map(({ rank, name, points, results, ranks }) => [
    ...[rank, name, points],
    results.map((each) => (each.counted ? each.points : `(${each.points})`)).join(' '),
    ranks,
  ]);
  expect(rows).toEqual([
    // Cyd has won a night, and Bob has not.
    [1, 'Cyd', 9, '5 4 (2)', [3, 1, 1]],
    [2, 'Bob', 9, '6 (2) 3', [2, 3, 2]],
    [3, 'Ana', 8, '7 1 (1)', [1, 2, 3]],
    [4, 'Dee', 7, '3 (3) 4', [5, 4, 4]],
    [5, 'Gus', 4, '4', [4, 5, 5]],
    [6, 'Eli', 2, '2', [6, 6, 6]],
    [7, 'Fay', 1, '1', [7, 7, 7]],
    [8, 'Hal', 0, '', [null, null, null]],
  ]);
  expect(championId).toBe(standings[0].memberId);
  // In night 1, Fay is Red's fourth and does not score.
  expect(teams.map((each) => [each.name, each.results.map(({ points }) => points)])).toEqual([
    ['Red', [7 + 6 + 2, 2 + 1, 3 + 1]],
    ['Blue', [5 + 3, 4 + 3, 4 + 2]],
  ]);
  expect(teams).toMatchObject([
    { points: 22, rank: 1 },
    { points: 21, rank: 2 },
  ]);
  expect(tournaments.map(({ podium }) => podium.map(({ name }) => name).join())).toEqual([
    'Ana,Bot Anvil,Bob',
    'Cyd,Dee,Bob',
    'Dee,Bob,Cyd',
  ]);
});
