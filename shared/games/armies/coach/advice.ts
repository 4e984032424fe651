import type { Army } from '../army.ts';
import { fighterOf } from '../battle.ts';
import type { Item } from '../items.ts';
import type { Rules } from '../rules.ts';
import { findCounter } from '../search/counter.ts';
import { forecast } from '../search/forecast.ts';
import { armyOf, isAllowed, lineupOf, usableItems, type Lineup } from '../search/lineup.ts';
import { describeAll, everyChange, type Change, type Roster, type Step } from './changes.ts';

export interface Advice {
  /** In order. Empty if the army wins as it is, and null if only a new army does. */
  changes: Step[] | null;
  army: Army;
  rounds: number;
}

const MAX_CHANGES = 5;
/** Enough for every pair of changes with the built-in items. Deeper, the best are tried first. */
const TRIES_PER_DEPTH = 80_000;

/** What the changes must achieve, and with what. */
export interface Goal {
  target: Lineup;
  usable: Item[];
  isLegal: (lineup: Lineup) => boolean;
}

export interface Attempt {
  roster: Roster;
  changes: Change[];
  margin: number;
  isLegal: boolean;
}

const keyOf = (roster: Roster): string =>
  roster
    .map(({ items }) =>
      items
        .map(({ name }) => name)
        .sort()
        .join(' '),
    )
    .join();

function goDeeper(attempts: Attempt[], seen: Set<string>, goal: Goal): Attempt[] {
  const { target, usable, isLegal } = goal;
  const deeper: Attempt[] = [];
  let tries = 0;
  for (const attempt of attempts) {
    if (tries > TRIES_PER_DEPTH) break;
    for (const change of everyChange(attempt.roster, usable)) {
      tries += 1;
      const { roster } = change;
      if (seen.size === seen.add(keyOf(roster)).size) continue;
      const { margin } = forecast(roster, target);
      deeper.push({
        roster,
        changes: [...attempt.changes, change],
        margin,
        isLegal: isLegal(roster),
      });
    }
  }
  return deeper.sort((a, b) => Number(b.isLegal) - Number(a.isLegal) || b.margin - a.margin);
}

const equipmentChangeCount = ({ changes }: Attempt): number =>
  changes.filter(({ isReordering }) => !isReordering).length;

/** The fewest changes that would have won. Prefers reordering, and then the largest margin. */
export function fewestChanges(
  roster: Roster,
  goal: Goal,
  maxChanges = MAX_CHANGES,
): Attempt | null {
  const seen = new Set([keyOf(roster)]);
  let attempts: Attempt[] = [
    { roster, changes: [], margin: forecast(roster, goal.target).margin, isLegal: true },
  ];
  for (let depth = 0; depth <= maxChanges; depth++) {
    if (depth > 0) attempts = goDeeper(attempts, seen, goal);
    const [win] = attempts
      .filter(({ isLegal, margin }) => isLegal && margin > 0)
      .sort((a, b) => equipmentChangeCount(a) - equipmentChangeCount(b));
    if (win) return win;
  }
  return null;
}

export function advise(mine: Army, theirs: Army, rules: Rules): Advice | null {
  const target = lineupOf(theirs, rules);
  const roster = mine.units.map((unit, index) => fighterOf(unit, index, rules));
  const isLegal = (lineup: Lineup): boolean => isAllowed(lineup, rules);

  // If not even a new army wins, a deep search for small changes would waste time.
  const army = findCounter(theirs, rules);
  const win = fewestChanges(
    roster,
    { target, usable: usableItems(rules), isLegal },
    army ? MAX_CHANGES : 2,
  );
  if (!win)
    return army && { changes: null, army, rounds: forecast(lineupOf(army, rules), target).rounds };
  return {
    changes: describeAll(win.changes),
    army: armyOf(
      win.roster,
      win.roster.map(({ name }) => name),
    ),
    rounds: forecast(win.roster, target).rounds,
  };
}
