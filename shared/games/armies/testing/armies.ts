import fc from 'fast-check';
import { ITEMS } from '../items.ts';

/** From lines such as 'Ana wand armor'. */
export const army = (...lines) => ({
  units: lines.map((line) => line.split(' ')).map(([name, ...items]) => ({ name, items })),
});

export const NIKO = army('Niko gloves wand', 'Odin fireball');
export const OLDO = army('Oldo dagger', 'Ondro axe', 'Oskar rock helmet', 'Oto sword');
/** Against itself it lasts 500 rounds. */
export const AURAS = army(...['A', 'B', 'C', 'D', 'E'].map((name) => `${name} aura`));

const small = fc.constantFrom(...ITEMS.filter(({ slots }) => slots === 1).map(({ name }) => name));
const anyItems = fc.oneof(
  fc.constantFrom(...ITEMS.map(({ name }) => [name])),
  fc.array(small, { minLength: 2, maxLength: 2 }),
);

export const plainName = fc.stringMatching(/^[A-Za-zÁčžЖ李][a-zščр明0-9]{0,11}$/);

export const awkwardName = fc.oneof(
  plainName,
  fc.constantFrom('#', '#1', '5', 'a,b', 'a;b', ',', '"x"', '"', 'wand', '__proto__', '👩‍🚀'),
  fc.stringMatching(/^[!-~]{1,100}$/),
);

export const anyArmy = (name = plainName) =>
  fc
    .array(fc.tuple(name, anyItems), { minLength: 1, maxLength: 5 })
    .map((units) => ({ units: units.map(([name, items]) => ({ name, items })) }));
