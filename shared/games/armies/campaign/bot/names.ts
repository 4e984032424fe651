import type { Rng } from '../../../../engine/rng.ts';
import type { Seat } from '../../../../engine/seat.ts';
import type { Army, Unit } from '../../army.ts';
import { without } from '../../items.ts';
import { armyOf, type Gear, type Lineup } from '../../search/lineup.ts';

/** None is among the names that the army builder hands out. */
export const BOT_UNIT_NAMES: readonly string[] = (
  'Alba Arlo Bex Bram Cato Cora Dov Drew Elke Emry Faye Fitz Gil Greer Hal Hild Ines Ivo Joss Juno ' +
  'Kade Kira Leif Lyra Mab Milo Nia Nox Odo Opal Pax Pia Rafe Runa Sif Sol Tam Thea Ulf Zev'
).split(' ');

function sharedItemCount(gear: Gear, unit: Unit): number {
  const names = gear.items.map(({ name }) => name);
  return names.length - without(names, unit.items).length;
}

/** Each unit takes the name of the most similar of `veterans`, or else the next of `spareNames`. */
export function nameUnits(lineup: Lineup, veterans: Unit[], spareNames: string[]): Army {
  const pairs = lineup
    .flatMap((gear, position) =>
      veterans.map((veteran, before) => ({
        position,
        veteran,
        shared: sharedItemCount(gear, veteran),
        distance: Math.abs(position - before),
      })),
    )
    .sort((a, b) => b.shared - a.shared || a.distance - b.distance);
  const matched = new Map<number, Unit>();
  for (const { position, veteran } of pairs) {
    if (!matched.has(position) && ![...matched.values()].includes(veteran))
      matched.set(position, veteran);
  }
  const unused = without(
    spareNames,
    veterans.map(({ name }) => name),
  );
  const names = lineup.flatMap((_, position) => matched.get(position)?.name ?? unused.splice(0, 1));
  return armyOf(lineup, names);
}

/**
 * Keeps the names of the bot's last army, except any that the opponent uses too. Each seat draws
 * new names from its own half of the list, so that two bots never pick the same one at once.
 */
export function nameBotUnits(
  lineup: Lineup,
  last: Army,
  opponent: Army,
  seat: Seat,
  rng: Rng,
): Army {
  const taken = opponent.units.map(({ name }) => name);
  const half = BOT_UNIT_NAMES.filter((_, index) => index % 2 === seat);
  const veterans = last.units.filter(({ name }) => !taken.includes(name));
  return nameUnits(lineup, veterans, rng.shuffle(without(half, taken)));
}
