// Figures and towers are drawn upright, however the map is turned. These say where they stand.
import type { CardCode } from '../../../../shared/games/towers/cards.ts';
import type { TowerSite } from '../../../../shared/games/towers/map.ts';
import { CARD_ART } from '../figures/card-art.ts';
import type { Surface } from './canvas.ts';
import { boxOf, middleOf, type Point } from './projection.ts';

/** In CSS pixels. */
export const heightOf = ({ sprites }: Surface, code: CardCode): number =>
  CARD_ART[code].height * CARD_ART[code].size * sprites.scale;

/** Where on the canvas a figure stands: a little below its position, and never cut off at the top. */
export function feetOf(surface: Surface, code: CardCode, position: Point, scale = 1): Point {
  const { x, y } = surface.projection.toCanvas(position);
  return {
    x,
    y: Math.max(y + surface.projection.cell * 0.4, heightOf(surface, code) * scale * 0.9),
  };
}

/** Where on the canvas a tower stands: near the lower edge of its cells. */
export function baseOf({ projection }: Surface, site: TowerSite): Point {
  const box = boxOf(site);
  const { x, y } = projection.toCanvas(middleOf(box));
  return { x, y: y + projection.cell * box.width * 0.34 };
}
