import type { Army } from '../../../../../shared/games/armies/army.ts';

export type Difference = 'changed' | 'moved' | null;

const equipmentOf = ({ units }: Army): string[] =>
  units.map(({ items }) => items.toSorted().join());

/** For each unit of `army`. One has only moved if `original` has its equipment in another place. */
export function differencesFrom(original: Army, army: Army): Difference[] {
  const [before, after] = [equipmentOf(original), equipmentOf(army)];
  const displaced = before.filter((equipment, position) => equipment !== after[position]);
  return after.map((equipment, position) => {
    if (equipment === before[position]) return null;
    if (!displaced.includes(equipment)) return 'changed';
    displaced.splice(displaced.indexOf(equipment), 1);
    return 'moved';
  });
}
