import { t } from '@lingui/core/macro';
import coliseum from 'game-icon:coliseum';
import flag from 'game-icon:flying-flag';
import wall from 'game-icon:brick-wall';
import swords from 'game-icon:crossed-swords';
import hood from 'game-icon:hooded-assassin';
import castle from 'game-icon:qaitbay-citadel';
import { campaign } from './armies/campaign/client.ts';
import { armies } from './armies/client.ts';
import { gameEntry, type GameEntry } from './game-entry.ts';

/**
 * The default game comes first. It is bundled with the page, as is Armies, which it builds on. The
 * others are given as `() => import(…)`, so that each is fetched when it is first needed.
 */
export const gameEntries: [GameEntry, ...GameEntry[]] = [
  gameEntry(
    {
      id: 'campaign',
      name: t({ message: 'Campaign', context: 'game' }),
      icon: flag,
      hasTurns: true,
    },
    campaign,
  ),
  gameEntry(
    { id: 'armies', name: t({ message: 'Armies', context: 'game' }), icon: swords },
    armies,
  ),
  gameEntry(
    { id: 'towers', name: t({ message: 'Towers', context: 'game' }), icon: castle },
    () => import('./towers/client.ts'),
  ),
  gameEntry(
    { id: 'arena', name: t({ message: 'Arena', context: 'game' }), icon: coliseum },
    () => import('./arena/client.ts'),
  ),
  gameEntry(
    { id: 'impostor', name: t({ message: 'Impostor', context: 'game' }), icon: hood },
    () => import('./impostor/client.ts'),
  ),
  gameEntry(
    { id: 'bricks', name: t({ message: 'Bricks', context: 'game' }), icon: wall },
    () => import('./bricks/client.ts'),
  ),
];

export const findGame = (id: string | undefined): GameEntry | undefined =>
  gameEntries.find((game) => game.id === id);
