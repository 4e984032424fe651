import { expect, test } from 'vitest';
import { Catalogue } from '../../../shared/engine/catalogue.ts';
import { auction } from '../../../shared/testing/auction.ts';
import { testServer } from '../../testing/server.ts';

/** Lost after one tick, with the loadout as its score. */
const instant = {
  ...auction,
  start: (purses) => ({ purses, left: 1 }),
  step: (state) => ({ ...state, left: 0 }),
  outcome: ({ purses, left }) => (left ? null : { winner: null, reason: 'lives', scores: purses }),
};

async function setUp() {
  const server = await testServer({ games: new Catalogue([instant]) });
  const score = async (client, loadout, terms) => {
    const solo = { game: 'auction', opponent: 'none', ...terms };
    const { matchId } = await client.must('match:create', solo);
    await client.must('match:submit', { matchId, loadout });
    return (await client.phase(matchId, 'finished')).id;
  };
  const placeOf = async (matchId) => (await server.read(`matches/${matchId}/place`)).place;
  return {
    server,
    score,
    placeOf,
    ana: await server.player('Ana'),
    bob: await server.player('Bob'),
  };
}

test("a solo game has a rank beyond the table too, and its player's best beside it", async () => {
  const { server, score, placeOf, ana, bob } = await setUp();
  const [low, best, unlisted, custom] = await Promise.all([
    score(ana, 5),
    score(ana, 40),
    score(ana, 900, { private: true }),
    score(ana, 900, { rules: { ticks: 9 } }),
    ...Array.from({ length: 10 }, (_, n) => score(bob, 32 + n * 3)),
  ]);
  const places = {
    [low]: { rank: 12, personalBest: 40 },
    [best]: { rank: 8, personalBest: 40 },
    [unlisted]: null,
    [custom]: null,
  };
  for (const [id, place] of Object.entries(places)) expect(await placeOf(id)).toEqual(place);
  const { matches } = await server.read(`players/${ana.player.id}/matches`, ana.player);
  expect(Object.fromEntries(matches.map(({ id, place }) => [id, place]))).toEqual(places);

  await server.services.moderation.ban(bob.player.id, false);
  expect((await placeOf(low)).rank).toBe(2);
  await server.services.moderation.ban(ana.player.id, false);
  expect(await placeOf(low)).toBeNull();
});

test("a high score shows its player's current name, and sets hasSomethingToLose", async () => {
  const { server, score, ana } = await setUp();
  await score(ana, 7);
  await server.call('PATCH', 'me', ana.player, { name: 'Anna' });
  expect((await server.read('high-scores/auction')).scores).toMatchObject([{ name: 'Anna' }]);
  expect((await server.read('me/recovery-code', ana.player)).hasSomethingToLose).toBe(true);
});
