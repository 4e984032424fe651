import { HAIRSTYLES } from '../../../art/hair.ts';
import type { Looks } from '../../../art/head.ts';
import type { Material } from '../../../art/palette.ts';

export const SKIN = {
  fair: ['#ffdcbc', '#efb08e'],
  tan: ['#dfa36d', '#bb7a4e'],
  dark: ['#b97b50', '#945839'],
  ruddy: ['#f9bd9c', '#e08b72'],
} satisfies Record<string, Material>;

export const BONE: Material = ['#f4efdc', '#bfb6a6'];
export const CHARCOAL: Material = ['#544b78', '#373053'];
export const LINEN: Material = ['#fff8e6', '#d6c8c4'];
export const LEAF: Material = ['#8fd665', '#4f9f52'];
/** The glow in the eyes and spells of the undead. */
export const GHOSTLY = '#b6ff5c';

export const looks = (skin: Material, hair: Material, rest: Partial<Looks> = {}): Looks => ({
  skin,
  hair,
  hairstyle: HAIRSTYLES.ponytail,
  beard: 'none',
  calmFace: 'smile',
  ...rest,
});
