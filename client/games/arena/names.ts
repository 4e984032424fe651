import { t } from '@lingui/core/macro';
import { TRAITS } from '../../../shared/games/arena/builds.ts';
import type {
  Edition,
  FighterClass,
  Stats,
  Temperament,
} from '../../../shared/games/arena/rules.ts';
import { translated } from '../../i18n/translate.ts';

export const EDITION_NAMES: Record<Edition, string> = {
  duel: t({ message: 'duel', context: 'preset' }),
  classic: t({ message: 'classic', context: 'preset' }),
};

export const CLASS_NAMES: Record<FighterClass, string> = {
  warrior: t({ message: 'Warrior', context: 'fighter' }),
  orc: t({ message: 'Orc', context: 'fighter' }),
  magician: t({ message: 'Magician', context: 'fighter' }),
};

export const TEMPERAMENT_NAMES: Record<Temperament, string> = {
  bold: t({ message: 'Bold', context: 'temperament' }),
  steady: t({ message: 'Steady', context: 'temperament' }),
  wary: t({ message: 'Wary', context: 'temperament' }),
};

export const STAT_NAMES: Record<keyof Stats, string> = {
  vitality: t({ message: 'Vitality', context: 'stat' }),
  might: t({ message: 'Might', context: 'stat' }),
  agility: t({ message: 'Agility', context: 'stat' }),
};

/** Each is whole, since an adjective may have to follow its noun or agree with it. */
const TITLES: Record<Temperament, Record<FighterClass, string>> = {
  bold: {
    warrior: t({ message: 'Bold Warrior', context: 'fighter' }),
    orc: t({ message: 'Bold Orc', context: 'fighter' }),
    magician: t({ message: 'Bold Magician', context: 'fighter' }),
  },
  steady: {
    warrior: t({ message: 'Steady Warrior', context: 'fighter' }),
    orc: t({ message: 'Steady Orc', context: 'fighter' }),
    magician: t({ message: 'Steady Magician', context: 'fighter' }),
  },
  wary: {
    warrior: t({ message: 'Wary Warrior', context: 'fighter' }),
    orc: t({ message: 'Wary Orc', context: 'fighter' }),
    magician: t({ message: 'Wary Magician', context: 'fighter' }),
  },
};

/** "Bold Orc", or "Orc" under classic rules. */
export const titleOf = (fighter: {
  class: FighterClass;
  temperament?: Temperament | null;
}): string => (fighter.temperament ? TITLES[fighter.temperament] : CLASS_NAMES)[fighter.class];

const PICK_NAMES = new Map(Object.entries({ ...CLASS_NAMES, ...TEMPERAMENT_NAMES }));

export const pickName = (name: string): string => PICK_NAMES.get(name) ?? name;

export const UNNAMED_TEXT = t({
  message: 'Unknown',
  context: 'fighter',
  comment: 'Stands for the name of a fighter that has none.',
});

/** A bot's trait is translated, and a player's own words are not. */
export const traitText = (trait: string): string =>
  TRAITS.includes(trait) ? translated(trait) : trait;
