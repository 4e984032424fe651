import type { Item } from '../items.ts';
import { UNIT_NAMES } from '../names.ts';
import { MAX_ITEMS, MAX_UNITS } from '../rules.ts';
import { fits, kitOf, type Kit } from '../search/lineup.ts';

export type NamedKit = Kit & { name: string };
export type Roster = readonly NamedKit[];

/** One thing that a player could have done differently, and the army that comes of it. */
export interface Change {
  roster: Roster;
  isReordering: boolean;
  /** Lazy, since nearly all changes are thrown away unread. */
  describe: () => string;
}

const listed = (items: Item[]): string => items.map(({ name }) => name).join(' and ');

/** Names need not be unique, and advice must still say which unit it means. */
const call = (unit: NamedKit, roster: Roster): string =>
  roster.some((other) => other !== unit && other.name === unit.name)
    ? `${unit.name} (position ${roster.indexOf(unit)})`
    : unit.name;

function* reorderings(roster: Roster): Generator<Change> {
  for (const [from, unit] of roster.entries()) {
    for (const [to, other] of roster.entries()) {
      if (from < to) {
        const describe = (): string => `swap ${call(unit, roster)} and ${call(other, roster)}`;
        yield { roster: roster.with(from, other).with(to, unit), isReordering: true, describe };
      }
      if (Math.abs(from - to) > 1) {
        const describe = (): string => `move ${call(unit, roster)} to position ${to}`;
        yield {
          roster: roster.toSpliced(from, 1).toSpliced(to, 0, unit),
          isReordering: true,
          describe,
        };
      }
    }
  }
}

function* refits(roster: Roster, unit: NamedKit, shop: Item[]): Generator<Change> {
  const refit = (items: Item[], describe: () => string): Change => ({
    roster: roster.with(roster.indexOf(unit), { name: unit.name, ...kitOf(items) }),
    isReordering: false,
    describe,
  });
  const trade = (items: Item[], gained: Item, lost: Item[]): Change =>
    refit(items, () => `trade ${call(unit, roster)}’s ${listed(lost)} for the ${gained.name}`);

  for (const item of shop) {
    const added = [...unit.items, item];
    if (added.length <= MAX_ITEMS && fits(added)) {
      yield refit(added, () => `give ${call(unit, roster)} the ${item.name}`);
    }
    for (const [slot, held] of unit.items.entries()) {
      if (held === item) continue;
      const replaced = unit.items.with(slot, item);
      yield fits(replaced) ? trade(replaced, item, [held]) : trade([item], item, unit.items);
    }
  }
  if (unit.items.length === 1) return;
  for (const [slot, held] of unit.items.entries()) {
    yield refit(unit.items.toSpliced(slot, 1), () => `drop ${call(unit, roster)}’s ${held.name}`);
  }
}

function* recruitments(roster: Roster, shop: Item[]): Generator<Change> {
  const name = UNIT_NAMES.find((each) => roster.every((unit) => unit.name !== each)) ?? '';
  for (let position = 0; position <= roster.length; position++) {
    for (const item of shop) {
      yield {
        roster: roster.toSpliced(position, 0, { name, ...kitOf([item]) }),
        isReordering: false,
        describe: () => `add ${name} with the ${item.name} at position ${position}`,
      };
    }
  }
}

/** Every single change. Slots are respected, but not the budget, which a later change may restore. */
export function* everyChange(roster: Roster, shop: Item[]): Generator<Change> {
  yield* reorderings(roster);
  for (const [position, unit] of roster.entries()) {
    yield* refits(roster, unit, shop);
    if (roster.length > 1) {
      const describe = (): string => `leave ${call(unit, roster)} out`;
      yield { roster: roster.toSpliced(position, 1), isReordering: false, describe };
    }
  }
  if (roster.length < MAX_UNITS) yield* recruitments(roster, shop);
}
