import { t } from '@lingui/core/macro';
import { itemKey } from '../../../shared/games/armies/items.ts';

const NAMES = new Map([
  ['wand', t({ message: 'wand', context: 'item' })],
  ['fireball', t({ message: 'fireball', context: 'item' })],
  ['sword', t({ message: 'sword', context: 'item' })],
  ['spear', t({ message: 'spear', context: 'item' })],
  ['dagger', t({ message: 'dagger', context: 'item' })],
  ['rock', t({ message: 'rock', context: 'item' })],
  ['armor', t({ message: 'armor', context: 'item' })],
  ['shield', t({ message: 'shield', context: 'item' })],
  ['gloves', t({ message: 'gloves', context: 'item' })],
  ['helmet', t({ message: 'helmet', context: 'item' })],
  ['aura', t({ message: 'aura', context: 'item' })],
  ['cannon', t({ message: 'cannon', context: 'item' })],
  ['axe', t({ message: 'axe', context: 'item' })],
  ['hammer', t({ message: 'hammer', context: 'item' })],
  ['crossbow', t({ message: 'crossbow', context: 'item' })],
  ['slingshot', t({ message: 'slingshot', context: 'item' })],
]);

/** What players call an item, in lower case like its id. A custom item keeps its own name. */
export function itemName(name: string): string {
  const key = itemKey(name);
  const translation = NAMES.get(key) ?? key;
  return translation === key ? name : translation;
}
