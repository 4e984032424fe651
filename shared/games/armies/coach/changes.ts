import { without, type Item } from '../items.ts';
import { unusedName } from '../names.ts';
import { MAX_ITEMS, MAX_UNITS } from '../rules.ts';
import { fits, gearOf, withItem, type Gear } from '../search/lineup.ts';

/** `index` identifies a unit across changes, since its name and position may not. */
export type NamedUnit = Gear & { name: string; index: number };
export type Roster = readonly NamedUnit[];

/** Names need not be unique, so a unit that has a namesake is given with its position. */
export interface UnitLabel {
  name: string;
  position?: number;
}

/** What to tell the player to do. Items are given by their ids. */
export type Step = { unit: UnitLabel } & (
  | { kind: 'swap'; other: UnitLabel }
  | { kind: 'move'; position: number }
  | { kind: 'equip'; lost: string[]; gained: string[] }
  | { kind: 'add'; gained: string[]; position: number }
  | { kind: 'remove' }
);

/** One change that a player could have made, and the resulting army. */
export interface Change {
  roster: Roster;
  isReordering: boolean;
  /** The `index` of the unit that it equips, if it does. */
  equips?: number;
  /** Lazy, since nearly all changes are thrown away. `gear` is what that unit carries in the end. */
  describe: (gear: Item[]) => Step;
}

const idsOf = (items: Item[]): string[] => items.map(({ name }) => name);

const labelOf = (unit: NamedUnit, roster: Roster): UnitLabel =>
  roster.some((other) => other !== unit && other.name === unit.name)
    ? { name: unit.name, position: roster.indexOf(unit) }
    : { name: unit.name };

function* reorderings(roster: Roster): Generator<Change> {
  for (const [from, unit] of roster.entries()) {
    for (const [to, other] of roster.entries()) {
      if (from < to) {
        const describe = (): Step => ({
          kind: 'swap',
          unit: labelOf(unit, roster),
          other: labelOf(other, roster),
        });
        yield { roster: roster.with(from, other).with(to, unit), isReordering: true, describe };
      }
      if (Math.abs(from - to) > 1) {
        const describe = (): Step => ({ kind: 'move', unit: labelOf(unit, roster), position: to });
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
    describe: (gear) => ({
      kind: 'equip',
      unit: labelOf(unit, roster),
      lost: idsOf(without(unit.items, gear)),
      gained: idsOf(without(gear, unit.items)),
    }),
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
        describe: (gear) => ({ kind: 'add', unit: { name }, gained: idsOf(gear), position }),
      };
    }
  }
}

/** Several changes to one unit's items are described as one. */
export function describeAll(changes: Change[]): Step[] {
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
      const describe = (): Step => ({ kind: 'remove', unit: labelOf(unit, roster) });
      yield { roster: roster.toSpliced(position, 1), isReordering: false, describe };
    }
  }
  if (roster.length < MAX_UNITS) yield* additions(roster, usable);
}
