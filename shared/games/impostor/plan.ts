import { at } from '../../engine/at.ts';
import type { Point } from './grid.ts';
import type { Role } from './tasks.ts';

// prettier-ignore
export const COLOURS = ['red', 'orange', 'yellow', 'lime', 'teal', 'blue', 'violet', 'pink', 'white'] as const;
export type Colour = (typeof COLOURS)[number];

// prettier-ignore
export const HATS = ['none', 'cap', 'crown', 'topper', 'wizard', 'horns', 'flower', 'antenna', 'chef'] as const;
export type Hat = (typeof HATS)[number];

export const MAX_NAME_LENGTH = 12;

export interface Look {
  name: string;
  colour: Colour;
  hat: Hat;
}

export interface Walker {
  route: Point[];
}

export interface Crewmate extends Walker {
  role: Role;
}

/** A player's loadout. */
export interface Plan {
  crew: (Look & Crewmate)[];
  impostor: Look & Walker;
}

/** A plan without its looks, which do not affect a duel. */
export interface Tactics {
  crew: Crewmate[];
  impostor: Walker;
}

/** Four crewmates, then the impostor. */
export const DEFAULT_LOOKS: Look[] = [
  { name: 'Pip', colour: 'yellow', hat: 'cap' },
  { name: 'Juno', colour: 'teal', hat: 'flower' },
  { name: 'Otto', colour: 'violet', hat: 'topper' },
  { name: 'Mika', colour: 'lime', hat: 'antenna' },
  { name: 'Shade', colour: 'red', hat: 'horns' },
];

export const lookOf = ({ name, colour, hat }: Look): Look => ({ name, colour, hat });

export const charactersOf = ({ crew, impostor }: Plan): (Look & Walker)[] => [...crew, impostor];

export const withLooks = ({ crew, impostor }: Tactics, looks: Look[]): Plan => ({
  crew: crew.map(({ role, route }, index) => ({ ...lookOf(at(looks, index)), role, route })),
  impostor: { ...lookOf(at(looks, crew.length)), route: impostor.route },
});
