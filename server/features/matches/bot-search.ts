import type { BotLevel, BotTurn, Game } from '../../../shared/engine/game.ts';
import { createRng } from '../../../shared/engine/rng.ts';
import { WorkerModule } from '../../lib/worker-pool.ts';

// A house bot is told no more than a player is. Its seed is its own, and never the match's.

export const chooseLoadout = (game: Game, rules: unknown, level: BotLevel, seed: string): unknown =>
  game.bot.loadout(rules, createRng(seed), level);

export const decide = (game: Game, offer: unknown, turn: BotTurn, seed: string): unknown =>
  game.turns?.botDecision(offer, createRng(seed), turn);

export const botSearch = new WorkerModule('server/features/matches/bot-search', {
  chooseLoadout,
  decide,
});
