import { t } from '@lingui/core/macro';
import reach from 'game-icon:horizontal-flip';
import ammo from 'game-icon:striking-balls';
import type { Kit } from '../../../shared/games/bricks/kit.ts';

/** The name and icon of each starting bonus, which a loadout stores as `kit`. */
export const KIT_DISPLAY: Record<Kit, { name: string; icon: string }> = {
  reach: {
    name: t({ message: 'Reach', context: 'bonus', comment: 'A wider paddle.' }),
    icon: reach,
  },
  ammo: {
    name: t({ message: 'Ammo', context: 'bonus', comment: 'More special shots.' }),
    icon: ammo,
  },
};
