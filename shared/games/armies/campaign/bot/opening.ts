// The first page's script includes this module, so it must not import the search.
import type { BotLevel } from '../../../../engine/game.ts';
import type { Rng } from '../../../../engine/rng.ts';
import type { Army } from '../../army.ts';
import { findItem, ITEMS, itemsNamed, type Item } from '../../items.ts';
import { armyOf, gearOf, type Lineup } from '../../search/lineup.ts';
import { openingResources } from '../market.ts';
import { STANDARD, type Rules } from '../rules.ts';
import { BOT_UNIT_NAMES } from './names.ts';
import { buySensibly } from './sensible.ts';
import { canAfford, supplyOf, type Supply } from './supply.ts';

/** Strong openings for the standard items and gold: front first, with commas between the units. */
export const OPENING_BOOK: readonly string[] = [
  'armor sword, slingshot, rock, crossbow',
  'helmet spear, axe, rock',
  'dagger, axe, rock spear, slingshot, crossbow',
  'helmet rock, axe, slingshot, crossbow',
  'armor spear, hammer',
  'helmet rock, hammer, slingshot, crossbow',
  'dagger, armor spear, slingshot, rock, crossbow',
  'armor spear, slingshot, rock, crossbow',
  'aura spear, dagger, rock, crossbow',
  'helmet sword, spear, rock, crossbow',
  'spear, hammer, slingshot, crossbow, dagger rock',
  'gloves, helmet spear, rock, crossbow',
];

const STATS = ['name', 'att', 'def', 'slots', 'range', 'radius', 'price'] as const;

const isIn = (items: readonly Item[], item: Item): boolean =>
  STATS.every((stat) => findItem(items, item.name)?.[stat] === item[stat]);

/** The book's openings that no ban rules out. With other items or gold, it says nothing. */
function bookLineups(rules: Rules, supply: Supply): Lineup[] {
  const isStandard =
    rules.startGold === STANDARD.startGold && ITEMS.every((item) => isIn(rules.items, item));
  if (!isStandard) return [];
  return OPENING_BOOK.map((written) =>
    written.split(', ').map((unit) => gearOf(itemsNamed(rules.items, unit.split(' ')))),
  ).filter((lineup) => canAfford(lineup, supply));
}

/** Quick enough for the server's main thread, since it tries no battle. */
export function botOpening(rules: Rules, rng: Rng, level: BotLevel): Army {
  const supply = supplyOf(openingResources(rules), rules);
  const book = level === 'easy' ? [] : bookLineups(rules, supply);
  const lineup = book.length > 0 ? rng.pick(book) : buySensibly([], supply, rng);
  return armyOf(lineup, rng.shuffle(BOT_UNIT_NAMES));
}
