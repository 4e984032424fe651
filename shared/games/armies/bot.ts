import type { Rng } from '../../engine/rng.ts';
import type { Army } from './army.ts';
import { isInRange } from './battle.ts';
import type { Item } from './items.ts';
import { UNIT_NAMES } from './names.ts';
import { MAX_SLOTS, MAX_UNITS, type Rules } from './rules.ts';

function pickPreferring(items: Item[], isGood: (item: Item) => boolean, rng: Rng): Item {
  const good = items.filter(isGood);
  return rng.pick(good.length > 0 ? good : items);
}

function equip(position: number, rules: Rules, rng: Rng): string[] {
  const fitting = (slots: number): Item[] => rules.items.filter((item) => item.slots <= slots);
  const isWeapon = (item: Item): boolean => isInRange(item, position) && item.att > item.def;
  const weapon = pickPreferring(fitting(MAX_SLOTS), isWeapon, rng);
  const extras = fitting(MAX_SLOTS - weapon.slots);
  if (extras.length === 0) return [weapon.name];
  return [weapon.name, pickPreferring(extras, (item) => item.def > item.att, rng).name];
}

/** Sensible but beatable: each unit gets a weapon that reaches from its place, then armour. */
export function botArmy(rules: Rules, rng: Rng): Army {
  let names = UNIT_NAMES;
  const units = Array.from({ length: MAX_UNITS }, (_, position) => {
    const name = rng.pick(names);
    names = names.filter((other) => other !== name);
    return { name, items: equip(position, rules, rng) };
  });
  return { units };
}
