import type { BotTurn } from '../../../shared/engine/game.ts';
import { createRng } from '../../../shared/engine/rng.ts';
import { games } from '../../../shared/games/registry.ts';
import { valueOrThrow } from '../../lib/request-error.ts';

/** All that a house bot is told, which is no more than a player is. */
export interface BotTask extends BotTurn {
  game: string;
  gameVersion: number;
  offer: unknown;
  /** The bot's own, and never the match's. */
  seed: string;
}

export default function decide({ game, gameVersion, offer, seed, ...bot }: BotTask): unknown {
  const { turns } = valueOrThrow(games.find(game, gameVersion));
  return turns?.botDecision(offer, createRng(seed), bot);
}
