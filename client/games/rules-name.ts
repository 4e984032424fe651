import { t } from '@lingui/core/macro';
import type { GameClient } from './game-client.ts';

export const CUSTOM = 'custom';

/** What players call a preset, or custom rules. */
export const rulesName = (game: GameClient, name: string): string =>
  name === CUSTOM ? t({ message: 'custom', context: 'preset' }) : (game.presetNames[name] ?? name);
