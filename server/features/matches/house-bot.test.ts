import { expect, test } from 'vitest';
import { Catalogue } from '../../../shared/engine/catalogue.ts';
import { auction } from '../../../shared/testing/auction.ts';
import { refused } from '../../../shared/testing/results.ts';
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

test('a slow bot is charged to the rate limit before it searches', async () => {
  const { choices, ana } = await withSlowBot();
  const create = () =>
    ana.ask('match:create', { game: 'auction', opponent: 'bot', botLevel: 'hard', bestOf: 5 });
  const replies = await Promise.all([create(), create(), create()]);
  expect(replies.filter(({ ok }) => !ok)).toMatchObject([refused('ERR_RATE_LIMIT')]);
  expect(choices.hard).toBe(2);
});
