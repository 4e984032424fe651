import { at } from '../../shared/engine/at.ts';
import { ball, fill, line, oval, shaded, type Drawing } from './drawing.ts';
import { CALM_FACES, FACES, type CalmFace, type Expression } from './faces.ts';
import { fullBeard, goatee, HAIRSTYLES, moustache, sideburn, type Hairstyle } from './hair.ts';
import type { Material } from './palette.ts';

export interface Looks {
  skin: Material;
  hair: Material;
  hairstyle: Hairstyle;
  beard: (typeof BEARDS)[number];
  calmFace: CalmFace;
}

const BEARDS = ['none', 'full', 'moustache', 'goatee'] as const;

const LIGHT_SKINS: Material[] = [
  ['#ffdcbc', '#efb08e'],
  ['#f7c497', '#dc9770'],
  ['#dfa36d', '#bb7a4e'],
];
const DARK_SKINS: Material[] = [
  ['#b97b50', '#945839'],
  ['#9a6342', '#774632'],
];

export const HAIR = {
  black: ['#564263', '#382a47'],
  brown: ['#83492c', '#5d3022'],
  ginger: ['#dc5a31', '#a63b26'],
  blond: ['#f9dc7c', '#d6a548'],
  white: ['#f1eef4', '#b9b4cc'],
  red: ['#a8362f', '#762430'],
} satisfies Record<string, Material>;

/** The hair colours that stand out from a skin, on the head and in a beard. */
function hairColoursFor(skin: Material, hasBeard: boolean): Material[] {
  if (!DARK_SKINS.includes(skin)) return Object.values(HAIR);
  return hasBeard ? [HAIR.white, HAIR.blond] : [HAIR.black, HAIR.black, HAIR.white, HAIR.red];
}

/** The same name always gives the same looks. */
export function looksOf(name: string): Looks {
  let hash = 2166136261;
  for (const letter of name) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619);
  const pick = <Choice>(choices: readonly Choice[]): Choice => {
    hash = Math.imul(hash ^ (hash >>> 15), 2246822507);
    return at(choices, (hash >>> 8) % choices.length);
  };
  const hairstyle = pick<Hairstyle>(Object.values(HAIRSTYLES));
  const skin = pick([...LIGHT_SKINS, ...DARK_SKINS]);
  const beard = hairstyle.mayHaveBeard ? pick(BEARDS) : 'none';
  const hair = pick(hairColoursFor(skin, beard !== 'none'));
  return { skin, hair, hairstyle, beard, calmFace: pick(CALM_FACES) };
}

/** A head about its centre, looking to the right. */
export function drawHead(
  { skin, hair, hairstyle, beard, calmFace }: Looks,
  cloth: Material,
  expression: Expression,
  hat: Drawing = false,
): Drawing {
  return [
    !hat && (hairstyle.back?.(hair, cloth) ?? false),
    shaded(
      'M-29 -4C-29 -22 -16 -29 1 -29C19 -29 30 -20 30 -2C33 18 22 28 3 28C-16 28 -29 18 -29 -4Z',
      skin,
      'M-29 -4Q-29 -22 -12 -27C-24 4 -14 24 20 24Q12 28 3 28C-16 28 -29 18 -29 -4Z',
      3.6,
    ),
    fill(oval(-7, 13, 5, 3), '#ff5d5d4d'),
    beard === 'full' && fullBeard(hair),
    beard === 'goatee' && goatee(hair),
    hat ? sideburn(hair) : hairstyle.top(hair, cloth),
    ball(-24, 7, 5.5, skin, 2.6),
    FACES[expression === 'calm' ? calmFace : expression](skin),
    beard === 'moustache' && moustache(hair),
    fill(oval(12, 10.5, 4.2, 3.2), skin[1]),
    line('M11 13.4Q17 13.5 16 9', 1.7),
    hat,
  ];
}
