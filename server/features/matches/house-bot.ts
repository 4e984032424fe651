import type { BotLevel, Game } from '../../../shared/engine/game.ts';
import { createRng } from '../../../shared/engine/rng.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import { newSeed } from '../../lib/ids.ts';
import type { SeatRecord } from '../../store/match-record.ts';
import { newSeat } from './preparation.ts';

const BOTS: Record<BotLevel, Player> = {
  easy: { id: 'house-bot-easy', name: 'Easy bot' },
  normal: { id: 'house-bot', name: 'House bot' },
  hard: { id: 'house-bot-hard', name: 'Hard bot' },
};

/** The bot picks its loadout at once. It has a seed of its own, so it reveals nothing of the match's. */
export const houseBot = (game: Game, rules: unknown, level: BotLevel): SeatRecord => ({
  ...newSeat(BOTS[level]),
  bot: true,
  botLevel: level,
  loadout: game.bot.loadout(rules, createRng(newSeed()), level),
});

export const isSlow = ({ bot }: Game, level: BotLevel | null | undefined): boolean =>
  bot.slowLevels?.some((slow) => slow === level) ?? false;

/** Only this many slow bots of one level search for a loadout. The rest copy one of theirs. */
const MAX_SLOW_CHOICES = 8;

/** Seats house bots for many matches at once, at a cost that does not grow with their number. */
export function createBotFactory(game: Game, rules: unknown): (level: BotLevel) => SeatRecord {
  const slowOnes: SeatRecord[] = [];
  return (level) => {
    const alike = slowOnes.filter(({ botLevel }) => botLevel === level);
    if (alike.length >= MAX_SLOW_CHOICES) return createRng(newSeed()).pick(alike);
    const seat = houseBot(game, rules, level);
    if (isSlow(game, level)) slowOnes.push(seat);
    return seat;
  };
}
