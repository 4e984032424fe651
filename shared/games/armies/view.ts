import { at } from '../../engine/at.ts';
import type { Gauge } from '../../engine/game.ts';
import { bySeat, otherSeat, SEATS, type BySeat } from '../../engine/seat.ts';
import type { Army } from './army.ts';
import { damage, type Attack, type Battle, type Fighter } from './battle.ts';
import { findItem, ITEMS, type Item } from './items.ts';
import { FULL_HP, type Rules } from './rules.ts';

export interface Setup {
  armies: BySeat<Army>;
  /** Only with a custom item table: the carried items that are not the standard ones. */
  customItems?: Item[];
}

export interface View {
  hp: BySeat<number[]>;
  /**
   * `hits[side][unit][item]` has bit n set if that item hit the enemy submitted as number n.
   * Damage follows from the setup, so leaving it out keeps a snapshot small.
   */
  hits: BySeat<number[][]>;
}

const BATTLE_STATS = ['name', 'att', 'def', 'range', 'radius'] as const;

const isStandard = (item: Item): boolean =>
  BATTLE_STATS.every((stat) => findItem(ITEMS, item.name)?.[stat] === item[stat]);

export function customItemsAmong(items: readonly Item[]): Pick<Setup, 'customItems'> {
  const customItems = [...new Set(items)].filter((item) => !isStandard(item));
  return customItems.length > 0 ? { customItems } : {};
}

export function setupOf({ fighters }: Battle): Setup {
  const armies = bySeat((side) => ({
    units: fighters[side].map(({ name, items }) => ({
      name,
      items: items.map((item) => item.name),
    })),
  }));
  return { armies, ...customItemsAmong(fighters.flat().flatMap(({ items }) => items)) };
}

/** Rules under which a setup's battle goes as it did, for a viewer who lacks the match's own. */
export const rulesIn = ({ customItems = [] }: Pick<Setup, 'customItems'>): Rules => ({
  items: [...ITEMS.filter(({ name }) => !findItem(customItems, name)), ...customItems],
});

export function viewOf({ fighters, hp, attacks }: Battle): View {
  const hits = bySeat((side) => fighters[side].map(({ items }) => items.map(() => 0)));
  for (const attack of attacks) {
    const targets = attack.hits.reduce((bits, { target }) => bits | (1 << target.index), 0);
    at(hits[attack.side], attack.attacker.index)[attack.slot] = targets;
  }
  return { hp, hits };
}

/** Unpacks a view's `hits` into the attacks that they stand for. */
export function attacksIn(view: View, fighters: BySeat<Fighter[]>): Attack[] {
  return SEATS.flatMap((side) =>
    fighters[side].flatMap((attacker) =>
      attacker.items.flatMap((item, slot) => {
        const targets = view.hits[side][attacker.index]?.[slot] ?? 0;
        const hits = fighters[otherSeat(side)]
          .filter(({ index }) => targets & (1 << index))
          .map((target) => ({ target, damage: damage(item, target) }));
        return hits.length > 0 ? { side, attacker, slot, hits } : [];
      }),
    ),
  );
}

export const gaugesOf = ({ armies }: Setup, { hp }: View): BySeat<Gauge[]> =>
  bySeat((side) =>
    armies[side].units.map(({ name, items }, index) => ({
      label: name,
      note: items.join(' + '),
      value: at(hp[side], index),
      max: FULL_HP,
    })),
  );
