import type { BotLevel, Game } from '../../shared/engine/game.ts';
import { createRng } from '../../shared/engine/rng.ts';
import { newSeed } from '../ids.ts';
import type { SeatRecord } from '../store/match-record.ts';

const BOTS: Record<BotLevel, { playerId: string; name: string }> = {
  easy: { playerId: 'house-bot-easy', name: 'Easy bot' },
  normal: { playerId: 'house-bot', name: 'House bot' },
  hard: { playerId: 'house-bot-hard', name: 'Hard bot' },
};

/** It chooses before anyone submits, and not from the match's seed, which must stay secret. */
export const houseBot = (game: Game, rules: unknown, level: BotLevel): SeatRecord => ({
  ...BOTS[level],
  bot: true,
  botLevel: level,
  loadout: game.bot.loadout(rules, createRng(newSeed()), level),
  standby: null,
  rating: null,
});
