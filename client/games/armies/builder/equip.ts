import { t } from '@lingui/core/macro';
import { everyItemOf, type Army } from '../../../../shared/games/armies/army.ts';
import { isWeapon, totalOf, type Item } from '../../../../shared/games/armies/items.ts';
import { budgetLeft, hasTooMany, isBanned } from '../../../../shared/games/armies/restrictions.ts';
import { MAX_ITEMS, MAX_UNITS, type Rules } from '../../../../shared/games/armies/rules.ts';
import { fits, withItem } from '../../../../shared/games/armies/search/lineup.ts';
import { formatList } from '../../../i18n/format.ts';
import { itemName } from '../item-name.ts';
import { isIdleWeapon, itemsOf, withItems } from './draft.ts';

/** What would happen if a unit were given an item. */
export interface EquipPlan {
  /** The items that the unit would carry. */
  items: Item[];
  /** The items that it would give up. */
  replaced: Item[];
  /** Why the rules forbid it, or null. */
  refusal: string | null;
  /** The unit has nothing to replace but the same item. */
  isUnchanged?: boolean;
}

/** An item on offer. */
export interface Stall {
  item: Item;
  /** Why it cannot be taken, or null. */
  refusal: string | null;
  /** What to know before taking it. */
  warning?: string | null;
  /** A tag on its picture, such as the number of copies left. */
  tag?: string;
}

/** What a refusal says, for a game that has other words for its limits. */
export interface RefusalTexts {
  tooMany: (maxCopies: number) => string;
  overBudget: (excess: number) => string;
}

const BUDGET_REFUSALS: RefusalTexts = {
  tooMany: (maxCopies) => t`At most ${maxCopies} in an army`,
  overBudget: (excess) => t`${excess} over the budget`,
};

export const ALREADY_CARRIED = t`Already carried`;

export const hasRoom = (carried: Item[], item: Item): boolean =>
  carried.length < MAX_ITEMS && fits([...carried, item]);

/**
 * The slots that an item may go in, best first: a free one, or else that of an item of its own
 * kind, so that a weapon replaces a weapon and armour replaces armour.
 */
function slotsFor(item: Item, carried: Item[]): number[] {
  if (hasRoom(carried, item)) return [carried.length];
  const rank = (other: Item): number => Number(isWeapon(other) !== isWeapon(item));
  return [...carried.entries()]
    .filter(([, other]) => other !== item)
    .sort(([slotA, a], [slotB, b]) => rank(a) - rank(b) || slotB - slotA)
    .map(([slot]) => slot);
}

/** The ways for a unit to take an item, best first. The item in `slot` is the first to make room. */
export function waysToEquip(
  item: Item,
  carried: Item[],
  slot?: number,
): Omit<EquipPlan, 'refusal'>[] {
  return slotsFor(item, carried)
    .sort((a, b) => Number(b === slot) - Number(a === slot))
    .map((each) => {
      const items = withItem(carried, each, item);
      return { items, replaced: items.length === 1 ? carried : carried.slice(each, each + 1) };
    });
}

/** An army that is over the budget may make any change that costs no more. */
function refusalOf(
  item: Item,
  before: Army,
  after: Army,
  rules: Rules,
  texts: RefusalTexts,
): string | null {
  const carried = everyItemOf(after, rules);
  if (isBanned(item, rules)) return t({ message: 'Banned', context: 'item' });
  if (hasTooMany(item, carried, rules)) return texts.tooMany(rules.maxCopies ?? 0);
  const left = budgetLeft(carried, rules);
  const isWorse = left < Math.min(0, budgetLeft(everyItemOf(before, rules), rules));
  return isWorse ? texts.overBudget(-left) : null;
}

export function planEquip(
  item: Item,
  army: Army,
  position: number,
  rules: Rules,
  texts = BUDGET_REFUSALS,
): EquipPlan {
  const unit = army.units[position];
  const carried = unit ? itemsOf(unit, rules) : [];
  const plans = waysToEquip(item, carried).map((way) => ({
    ...way,
    refusal: refusalOf(item, army, withItems(army, position, way.items), rules, texts),
  }));
  const unchanged = { items: carried, replaced: [], refusal: ALREADY_CARRIED, isUnchanged: true };
  return plans.find(({ refusal }) => refusal === null) ?? plans[0] ?? unchanged;
}

/** The position of each unit, and one for a new unit if there is room for it. */
export const placesIn = ({ units }: Army): number[] =>
  Array.from({ length: Math.min(units.length + 1, MAX_UNITS) }, (_, position) => position);

export const planForEach = (
  item: Item,
  army: Army,
  rules: Rules,
  texts?: RefusalTexts,
): EquipPlan[] => placesIn(army).map((position) => planEquip(item, army, position, rules, texts));

/** Why no unit can take an item, or null. The reason is that of the unit that comes nearest. */
export function refusalForAll(plans: EquipPlan[]): string | null {
  if (plans.some(({ refusal }) => refusal === null)) return null;
  const refund = ({ replaced }: EquipPlan): number => totalOf(replaced, 'price');
  const changes = plans.filter(({ isUnchanged }) => !isUnchanged);
  return changes.sort((a, b) => refund(b) - refund(a))[0]?.refusal ?? ALREADY_CARRIED;
}

/** Says which items a plan takes from its unit, or is null if it takes none. */
export const describeReplaced = ({ replaced }: EquipPlan): string | null =>
  replaced.length > 0
    ? t`Replaces ${{ items: formatList(replaced.map(({ name }) => itemName(name))) }}`
    : null;

/** Every item that a unit can carry, judged for the selected unit or else for the whole army. */
export const stallsFor = (
  army: Army,
  selected: number | undefined,
  rules: Rules,
  texts?: RefusalTexts,
): Stall[] =>
  rules.items
    .filter((item) => fits([item]))
    .map((item) => {
      if (selected === undefined)
        return { item, refusal: refusalForAll(planForEach(item, army, rules, texts)) };
      const plan = planEquip(item, army, selected, rules, texts);
      const warning = isIdleWeapon(item, selected) ? t`Out of range here` : describeReplaced(plan);
      return { item, refusal: plan.refusal, warning };
    });
