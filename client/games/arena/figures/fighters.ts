import type { Attack } from '../../../../shared/games/arena/battle.ts';
import type { FighterClass } from '../../../../shared/games/arena/rules.ts';
import { helmet, shield } from '../../../art/armour.ts';
import { place } from '../../../art/drawing.ts';
import { Figure, type HeldItem, type Outfit } from '../../../art/figure.ts';
import { HAIRSTYLES, wizardHat } from '../../../art/hair.ts';
import { drawHead, HAIR, type Looks } from '../../../art/head.ts';
import { IRON, type Material } from '../../../art/palette.ts';
import { crossbow, fireball, sword } from '../../../art/weapons.ts';
import { ORC_SKIN, orcHead } from './orc-head.ts';
import { mace, steelPole } from './weapons.ts';

/** What a fighter has ready. `spent` is the moment after a shot, when a fireball has left the hand. */
export type WeaponKind = Attack['kind'] | 'spent';

const WARRIOR: Looks = {
  skin: ['#f7c497', '#dc9770'],
  hair: HAIR.brown,
  hairstyle: HAIRSTYLES.spiky,
  beard: 'none',
  calmFace: 'grin',
};

const MAGICIAN: Looks = {
  skin: ['#ffdcbc', '#efb08e'],
  hair: HAIR.white,
  hairstyle: HAIRSTYLES.spiky,
  beard: 'full',
  calmFace: 'smirk',
};

const POLE: HeldItem = { drawing: steelPole(), grip: 'thrust' };
const POLE_AT_REST: HeldItem = { ...POLE, drawing: place({ turn: 18 }, steelPole()) };
const FIREBALL: HeldItem = { drawing: fireball(), grip: 'throw', vanishes: true };

const OUTFITS: Record<FighterClass, (cloth: Material, weapon: WeaponKind) => Outfit> = {
  warrior: (cloth, weapon) => ({
    cloth,
    skin: WARRIOR.skin,
    head: (expression) => drawHead(WARRIOR, cloth, expression, helmet(cloth)),
    lead:
      weapon === 'melee'
        ? { drawing: sword(), grip: 'swing' }
        : { drawing: crossbow(), grip: 'aim' },
    off: { drawing: shield(cloth), grip: 'block' },
  }),
  orc: (cloth) => ({
    cloth,
    skin: ORC_SKIN,
    head: (expression) => orcHead(cloth, expression),
    lead: { drawing: mace(), grip: 'heave' },
    gloves: IRON,
  }),
  magician: (cloth, weapon) => ({
    cloth,
    skin: MAGICIAN.skin,
    head: (expression) => drawHead(MAGICIAN, cloth, expression, wizardHat(cloth)),
    ...(weapon === 'melee'
      ? { lead: POLE }
      : { lead: weapon === 'spent' ? undefined : FIREBALL, off: POLE_AT_REST }),
  }),
};

/** A class's figure, with one of its two weapons ready. An Orc has only its mace. */
export const figureOf = (fighterClass: FighterClass, cloth: Material, weapon: WeaponKind): Figure =>
  new Figure(OUTFITS[fighterClass](cloth, weapon));
