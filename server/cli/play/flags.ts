import type { BotLevel } from '../../../shared/engine/game.ts';
import type { BestOf } from '../../../shared/engine/series.ts';
import type { StateFormat } from '../../judge/state-format.ts';

export interface PlayFlags {
  army?: string;
  bot?: string;
  format?: StateFormat;
  name?: string;
  player?: string;
  game?: string;
  rules?: string;
  bestOf?: `${BestOf}`;
  house?: BotLevel;
}
