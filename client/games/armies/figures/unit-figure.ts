import type { Seat } from '../../../../shared/engine/seat.ts';
import type { Item } from '../../../../shared/games/armies/items.ts';
import { helmet } from '../../../art/armour.ts';
import type { Drawing } from '../../../art/drawing.ts';
import { Figure, type HeldItem } from '../../../art/figure.ts';
import { archerHat, wizardHat } from '../../../art/hair.ts';
import { drawHead, looksOf } from '../../../art/head.ts';
import { CLOTH, GOLD, STEEL, type Material } from '../../../art/palette.ts';
import { artNameOf, ITEM_ART, type ArtName } from './item-art.ts';

/** A unit whose items may be known only by their names. */
export interface DrawnUnit {
  name: string;
  items: readonly (Item | string)[];
}

const countOf = (items: ArtName[], name: ArtName): number =>
  items.filter((item) => item === name).length;

/** A second copy of something that is worn turns it to gold. */
const metalOf = (items: ArtName[], name: ArtName): Material | undefined =>
  [undefined, STEEL, GOLD][countOf(items, name)];

function hatOf(items: ArtName[], cloth: Material): Drawing {
  if (items.includes('helmet')) return helmet(cloth, metalOf(items, 'helmet'));
  if (items.includes('wand')) return wizardHat(cloth);
  return items.includes('crossbow') && archerHat(cloth);
}

/** A shield goes in the off hand, unless there are two. */
function handsOf(items: ArtName[], cloth: Material): { lead?: HeldItem; off?: HeldItem } {
  const held = items.flatMap((name): HeldItem[] => {
    const { draw, grip } = ITEM_ART[name];
    return grip ? [{ drawing: draw(cloth), grip, vanishes: name === 'fireball' }] : [];
  });
  const [first, second] = held;
  return first?.grip === 'block' ? { lead: second, off: first } : { lead: first, off: second };
}

/** A figure that wears and wields a unit's items, with the looks that go with its name. */
export function figureOf(unit: DrawnUnit, side: Seat): Figure {
  const items = unit.items.map(artNameOf);
  const cloth = CLOTH[side];
  const looks = looksOf(unit.name);
  const hat = hatOf(items, cloth);
  return new Figure({
    cloth,
    skin: looks.skin,
    head: (expression) => drawHead(looks, cloth, expression, hat),
    ...handsOf(items, cloth),
    armour: metalOf(items, 'armor'),
    gloves: metalOf(items, 'gloves'),
    auras: countOf(items, 'aura'),
    machine: items.includes('cannon') && ITEM_ART.cannon.draw(cloth),
  });
}
