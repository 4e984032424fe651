import { without, type Item } from '../items.ts';
import { unusedName } from '../names.ts';
import { MAX_ITEMS, MAX_UNITS } from '../rules.ts';
import { fits, gearOf, withItem, type Gear } from '../search/lineup.ts';

/** `index` identifies a unit across changes, since its name and position may not. */
export type NamedUnit = Gear & { name: string; index: number };
export type Roster = readonly NamedUnit[];

/** One change that a player could have made, and the resulting army. */
export interface Change {
  roster: Roster;
  isReordering: boolean;
  /** The `index` of the unit that it equips, if it does. */
  equips?: number;
  /** Lazy, since nearly all changes are thrown away. `gear` is what that unit carries in the end. */
  describe: (gear: Item[]) => string;
}

const listed = (items: Item[]): string => items.map(({ name }) => name).join(' and ');

const the = (items: Item[]): string =>
  items[0] && items[0] === items[1] ? `the ${items[0].name} twice` : `the ${listed(items)}`;

function describeItemChange(owner: string, before: Item[], after: Item[]): string {
  const [lost, gained] = [without(before, after), without(after, before)];
  if (lost.length === 0) return `give ${owner} ${the(gained)}`;
  if (gained.length === 0) return `drop ${owner}’s ${listed(lost)}`;
  return `trade ${owner}’s ${listed(lost)} for ${the(gained)}`;
}

/** Names need not be unique, and advice must still say which unit it means. */
const labelOf = (unit: NamedUnit, roster: Roster): string =>
  roster.some((other) => other !== unit && other.name === unit.name)
    ? `${unit.name} (position ${roster.indexOf(unit)})`
    : unit.name;

function* reorderings(roster: Roster): Generator<Change> {
  for (const [from, unit] of roster.entries()) {
    for (const [to, other] of roster.entries()) {
      if (from < to) {
        const describe = (): string =>
          `swap ${labelOf(unit, roster)} and ${labelOf(other, roster)}`;
        yield { roster: roster.with(from, other).with(to, unit), isReordering: true, describe };
      }
      if (Math.abs(from - to) > 1) {
        const describe = (): string => `move ${labelOf(unit, roster)} to position ${to}`;
        yield {
          roster: roster.toSpliced(from, 1).toSpliced(to, 0, unit),
          isReordering: true,
          describe,
        };
      }
    }
  }
}

function* itemChanges(roster: Roster, unit: NamedUnit, usable: Item[]): Generator<Change> {
  const withItems = (items: Item[]): Change => ({
    roster: roster.with(roster.indexOf(unit), {
      name: unit.name,
      index: unit.index,
      ...gearOf(items),
    }),
    isReordering: false,
    equips: unit.index,
    describe: (gear) => describeItemChange(labelOf(unit, roster), unit.items, gear),
  });
  for (const item of usable) {
    const added = [...unit.items, item];
    if (added.length <= MAX_ITEMS && fits(added)) yield withItems(added);
    for (const slot of unit.items.keys()) yield withItems(withItem(unit.items, slot, item));
  }
  if (unit.items.length === 1) return;
  for (const slot of unit.items.keys()) yield withItems(unit.items.toSpliced(slot, 1));
}

function* additions(roster: Roster, usable: Item[]): Generator<Change> {
  const name = unusedName(roster);
  const index = Math.max(MAX_UNITS, ...roster.map((unit) => unit.index + 1));
  for (let position = 0; position <= roster.length; position++) {
    for (const item of usable) {
      yield {
        roster: roster.toSpliced(position, 0, { name, index, ...gearOf([item]) }),
        isReordering: false,
        equips: index,
        describe: (gear) => `add ${name} with ${the(gear)} at position ${position}`,
      };
    }
  }
}

/** Several changes to one unit's items are described as one. */
export function describeAll(changes: Change[]): string[] {
  const itemsOf = (index?: number): Item[] =>
    changes.flatMap(({ roster }) => roster).findLast((unit) => unit.index === index)?.items ?? [];
  return changes
    .filter(
      (change) =>
        change.equips === undefined ||
        change === changes.find(({ equips }) => equips === change.equips),
    )
    .map(({ describe, equips }) => describe(itemsOf(equips)));
}

/** Every single change. Slots are respected, but not the budget, which a later change may restore. */
export function* everyChange(roster: Roster, usable: Item[]): Generator<Change> {
  yield* reorderings(roster);
  for (const [position, unit] of roster.entries()) {
    yield* itemChanges(roster, unit, usable);
    if (roster.length > 1) {
      const describe = (): string => `leave ${labelOf(unit, roster)} out`;
      yield { roster: roster.toSpliced(position, 1), isReordering: false, describe };
    }
  }
  if (roster.length < MAX_UNITS) yield* additions(roster, usable);
}
