import type { BotLevel } from '../../../shared/engine/game.ts';
import type { BestOf } from '../../../shared/engine/series.ts';

export interface PlayFlags {
  army?: string;
  bot?: string;
  name?: string;
  player?: string;
  game?: string;
  rules?: string;
  bestOf?: `${BestOf}`;
  house?: BotLevel;
}
