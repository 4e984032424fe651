export interface Item {
  name: string;
  att: number;
  def: number;
  slots: number;
  /** The farthest position from which it attacks. */
  range: number;
  /** The farthest enemy position that it hits. */
  radius: number;
  price?: number;
}

export const ITEMS: readonly Item[] = [
  { name: 'wand', att: 12, def: 4, slots: 1, range: 4, radius: 2, price: 14 },
  { name: 'fireball', att: 11, def: 0, slots: 1, range: 3, radius: 3, price: 10 },
  { name: 'sword', att: 9, def: 2, slots: 1, range: 0, radius: 0, price: 3 },
  { name: 'spear', att: 6, def: 1, slots: 1, range: 1, radius: 1, price: 2 },
  { name: 'dagger', att: 4, def: 0, slots: 1, range: 0, radius: 0, price: 1 },
  { name: 'rock', att: 3, def: 0, slots: 1, range: 2, radius: 1, price: 1 },
  { name: 'armor', att: 2, def: 7, slots: 1, range: 0, radius: 0, price: 4 },
  { name: 'shield', att: 2, def: 6, slots: 1, range: 0, radius: 0, price: 4 },
  { name: 'gloves', att: 1, def: 4, slots: 1, range: 0, radius: 0, price: 3 },
  { name: 'helmet', att: 1, def: 5, slots: 1, range: 0, radius: 0, price: 3 },
  { name: 'aura', att: 0, def: 8, slots: 1, range: 0, radius: 0, price: 5 },
  { name: 'cannon', att: 12, def: 0, slots: 2, range: 4, radius: 4, price: 11 },
  { name: 'axe', att: 10, def: 2, slots: 2, range: 1, radius: 1, price: 4 },
  { name: 'hammer', att: 8, def: 2, slots: 2, range: 1, radius: 2, price: 4 },
  { name: 'crossbow', att: 5, def: 1, slots: 2, range: 3, radius: 0, price: 1 },
  { name: 'slingshot', att: 2, def: 0, slots: 2, range: 2, radius: 1, price: 1 },
];

/** Two spellings with the same key name the same item. */
export const itemKey = (name: string): string => name.normalize('NFKC').toLowerCase();

const indexes = new WeakMap<readonly Item[], Map<string, Item>>();

export function itemsByKey(items: readonly Item[]): Map<string, Item> {
  const index = indexes.get(items) ?? new Map(items.map((item) => [itemKey(item.name), item]));
  indexes.set(items, index);
  return index;
}

export const findItem = (items: readonly Item[], name: string): Item | undefined =>
  itemsByKey(items).get(itemKey(name));

export const totalOf = (items: readonly Item[], stat: 'def' | 'slots' | 'price'): number =>
  items.reduce((sum, item) => sum + (item[stat] ?? 0), 0);

export const itemsNamed = (items: readonly Item[], names: readonly string[]): Item[] =>
  names.flatMap((name) => findItem(items, name) ?? []);

/** Takes one copy out of `items` for each of `others`. Both hold items, or both their names. */
export function without<Entry>(items: readonly Entry[], others: readonly Entry[]): Entry[] {
  const rest = [...items];
  for (const other of others) if (rest.includes(other)) rest.splice(rest.indexOf(other), 1);
  return rest;
}

/** The rules have no item types, but bots and warnings must tell weapons from armour. */
export const isWeapon = (item: Item): boolean => item.att > item.def;
