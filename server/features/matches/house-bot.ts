import type { BotLevel, Game } from '../../../shared/engine/game.ts';
import { createRng } from '../../../shared/engine/rng.ts';
import type { Player } from '../../../shared/protocol/http.ts';
import { newSeed } from '../../lib/ids.ts';
import type { RunOptions } from '../../lib/worker-pool.ts';
import type { SeatRecord } from '../../store/match-record.ts';
import { botSearch } from './bot-search.ts';
import { newSeat } from './preparation.ts';

const BOTS: Record<BotLevel, Player> = {
  easy: { id: 'house-bot-easy', name: 'Easy bot' },
  normal: { id: 'house-bot', name: 'House bot' },
  hard: { id: 'house-bot-hard', name: 'Hard bot' },
};

const isSlow = ({ bot }: Game, level: BotLevel): boolean =>
  bot.slowLevels?.includes(level) ?? false;

/** Under custom rules, a hard bot may search even where its game does not call it slow. */
const maySearch = (game: Game, level: BotLevel): boolean => level === 'hard' || isSlow(game, level);

/** The bot comes with its loadout. It has a seed of its own, so it reveals nothing of the match's. */
export async function houseBot(
  game: Game,
  rules: unknown,
  level: BotLevel,
  options: RunOptions,
): Promise<SeatRecord> {
  const loadout = await botSearch.run('chooseLoadout', [game, rules, level, newSeed()], {
    isLight: !maySearch(game, level),
    ...options,
  });
  return { ...newSeat(BOTS[level]), bot: true, botLevel: level, loadout };
}

/**
 * Only this many slow bots of one level search, and the rest copy one of their loadouts. Otherwise a
 * round of 256 would wait a quarter of a minute for its matches.
 */
const MAX_SLOW_CHOICES = 8;
/** Even a bot that does not search may take a millisecond. */
const FEW_BOTS = 8;

/** A seat for each of these bots, for a round of `owner`'s tournament. */
export async function houseBots(
  game: Game,
  rules: unknown,
  levels: BotLevel[],
  owner: string,
): Promise<SeatRecord[]> {
  const options = {
    priority: 'urgent',
    owner,
    ...(levels.length > FEW_BOTS && { isLight: false }),
  } as const;
  const seats: SeatRecord[] = [];
  for (const level of levels) {
    const alike = isSlow(game, level) ? seats.filter(({ botLevel }) => botLevel === level) : [];
    seats.push(
      alike.length >= MAX_SLOW_CHOICES
        ? createRng(newSeed()).pick(alike.slice(0, MAX_SLOW_CHOICES))
        : await houseBot(game, rules, level, options),
    );
  }
  return seats;
}
