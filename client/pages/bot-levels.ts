import { t } from '@lingui/core/macro';
import type { BotLevel } from '../../shared/engine/game.ts';

export const LEVEL_NAMES: Record<BotLevel, string> = {
  easy: t({ message: 'easy', context: 'bot level' }),
  normal: t({ message: 'normal', context: 'bot level' }),
  hard: t({ message: 'hard', context: 'bot level' }),
};
