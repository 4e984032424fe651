import { t } from '@lingui/core/macro';
import type { Colour, Hat } from '../../../shared/games/impostor/plan.ts';
import { ROLES, type Role } from '../../../shared/games/impostor/tasks.ts';
import { formatList } from '../../i18n/format.ts';

const ROLE_NAMES: Record<Role, string> = {
  Rotator: t({
    message: 'Rotator',
    context: 'role',
    comment: 'A crewmate who turns grids. About 10 letters fit.',
  }),
  Decoder: t({
    message: 'Decoder',
    context: 'role',
    comment: 'A crewmate who adds up codes. About 10 letters fit.',
  }),
  Invertor: t({
    message: 'Invertor',
    context: 'role',
    comment: 'A crewmate who reverses lists. About 10 letters fit.',
  }),
};

export function roleName(name: string): string {
  const role = ROLES.find((each) => each === name);
  return role ? ROLE_NAMES[role] : name;
}

export const rolesText = (crew: { role: Role }[]): string =>
  formatList(
    crew.map(({ role }) => roleName(role)),
    { style: 'narrow' },
  );

export const COLOUR_NAMES: Record<Colour, string> = {
  red: t({ message: 'Red', context: 'colour' }),
  orange: t({ message: 'Orange', context: 'colour' }),
  yellow: t({ message: 'Yellow', context: 'colour' }),
  lime: t({ message: 'Lime', context: 'colour' }),
  teal: t({ message: 'Teal', context: 'colour' }),
  blue: t({ message: 'Blue', context: 'colour' }),
  violet: t({ message: 'Violet', context: 'colour' }),
  pink: t({ message: 'Pink', context: 'colour' }),
  white: t({ message: 'White', context: 'colour' }),
};

export const HAT_NAMES: Record<Hat, string> = {
  none: t({ message: 'None', context: 'hat' }),
  cap: t({ message: 'Cap', context: 'hat' }),
  crown: t({ message: 'Crown', context: 'hat' }),
  topper: t({ message: 'Topper', context: 'hat', comment: 'A top hat.' }),
  wizard: t({ message: 'Wizard', context: 'hat' }),
  horns: t({ message: 'Horns', context: 'hat' }),
  flower: t({ message: 'Flower', context: 'hat' }),
  antenna: t({ message: 'Antenna', context: 'hat' }),
  chef: t({ message: 'Chef', context: 'hat' }),
};
