import { expect, test } from 'vitest';
import { Catalogue } from '../../../shared/engine/catalogue.ts';
import { createRng, FIXED_SEED } from '../../../shared/engine/rng.ts';
import { arena } from '../../../shared/games/arena/game.ts';
import { auction } from '../../../shared/testing/auction.ts';
import { testServer } from '../../testing/server.ts';

async function withSlowBot() {
  const choices = { easy: 0, hard: 0 };
  const bot = { loadout: (_rules, _rng, level) => ++choices[level], slowLevels: ['hard'] };
  const server = await testServer({
    games: new Catalogue([{ ...auction, bot, tickMs: () => 5000 }]),
  });
  return { choices, ana: await server.player('Ana') };
}

test('in a large tournament only a few slow bots search for a loadout', async () => {
  const { choices, ana } = await withSlowBot();
  const { tournamentId } = await ana.must('tournament:create', {
    name: 'Cup',
    game: 'auction',
    format: 'single',
  });
  for (const botLevel of ['easy', 'hard'])
    await ana.must('tournament:addBots', { tournamentId, count: 32, botLevel });
  await ana.must('tournament:start', { tournamentId });
  expect(choices).toEqual({ easy: 32, hard: 8 });
});

test('a bot that searches is ready in a new match, in the next game and in the rematch', async () => {
  const server = await testServer();
  const ana = await server.player('Ana');
  const fighter = arena.bot.loadout(arena.presets.duel, createRng(FIXED_SEED), 'normal');
  // Resigning while the battle ticks, as it does all through the bot's next search.
  const resign = async (matchId) => {
    const { seats } = await server.match(matchId);
    expect(seats.find(({ name }) => name === 'Hard bot').ready).toBe(true);
    await ana.must('match:submit', { matchId, loadout: fighter });
    await ana.tick(matchId, 1);
    await ana.ask('match:leave', { matchId });
    const ended = await ana.phase(matchId, 'finished');
    const replay = await server.read(`matches/${matchId}/replay`);
    expect(replay.ticks).toBe(ana.snapshots.findLast((each) => each.matchId === matchId).tick);
    return ended.series;
  };
  const terms = { game: 'arena', opponent: 'bot', botLevel: 'hard', bestOf: 3, tickMs: 20 };
  let { matchId } = await ana.must('match:create', terms);
  for (let series; (series = await resign(matchId)).nextId;) matchId = series.nextId;
  await resign((await ana.must('match:rematch', { matchId })).matchId);
});
