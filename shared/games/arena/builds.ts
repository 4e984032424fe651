import type { Rng } from '../../engine/rng.ts';
import { translatable } from '../../text/message.ts';
import type { Loadout } from './loadout.ts';
import { CLASSES, STAT_POINTS, TEMPERAMENTS, type Edition, type Stats } from './rules.ts';

const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, index) => index);

const STAT_SPLITS: Stats[] = upTo(STAT_POINTS).flatMap((vitality) =>
  upTo(STAT_POINTS - vitality).map((might) => ({
    vitality,
    might,
    agility: STAT_POINTS - vitality - might,
  })),
);

const PLAIN: Loadout[] = CLASSES.map((each) => ({ name: '', trait: '', class: each }));

/** Every legal loadout, without a name or a trait. */
export const BUILDS: Record<Edition, readonly Loadout[]> = {
  classic: PLAIN,
  duel: PLAIN.flatMap((plain) =>
    TEMPERAMENTS.flatMap((temperament) =>
      STAT_SPLITS.map((stats) => ({ ...plain, temperament, stats })),
    ),
  ),
};

const NAMES = {
  warrior: ['Aldric', 'Brenna', 'Corvin', 'Hilda', 'Osric', 'Sigrid'],
  orc: ['Borgak', 'Gruk', 'Mazoga', 'Shagra', 'Thok', 'Urzul'],
  magician: ['Elowen', 'Fenwick', 'Isolde', 'Morwen', 'Quillon', 'Zephyr'],
};

export const TRAITS = [
  translatable('Never blinks'),
  translatable('Hums while fighting'),
  translatable('Owes everyone money'),
  translatable('Afraid of geese'),
  translatable('Late for supper'),
  translatable('Holds a grudge'),
  translatable('Undefeated since Tuesday'),
  translatable('Polite to a fault'),
];

export const withRandomName = (build: Loadout, rng: Rng): Loadout => ({
  ...build,
  name: rng.pick(NAMES[build.class]),
  trait: rng.pick(TRAITS),
});
