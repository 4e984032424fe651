import { at } from '../../../../shared/engine/at.ts';
import type { Drawing } from '../../../art/drawing.ts';
import { Figure } from '../../../art/figure.ts';
import { drawHead, looksOf } from '../../../art/head.ts';
import { CLOTH, INK, WHITE } from '../../../art/palette.ts';
import { axe, hammer, spear, sword, wand } from '../../../art/weapons.ts';

const [cloth] = CLOTH;
const WEAPONS = [sword(), spear(cloth), axe(), hammer(), wand()];

/** Outlines turn black and colours white. Shadows and glows, which have an alpha, are left out. */
function inkOf(colour: string | undefined): string | undefined {
  if (colour === INK) return '#000';
  return colour === undefined || colour.length > '#rrggbb'.length ? undefined : WHITE;
}

function lineArt(drawing: Drawing): Drawing {
  if (!drawing) return false;
  if (Array.isArray(drawing)) return drawing.map(lineArt);
  if ('part' in drawing) return lineArt(drawing.part);
  if ('content' in drawing) return { ...drawing, content: lineArt(drawing.content) };
  return { ...drawing, fill: inkOf(drawing.fill), stroke: inkOf(drawing.stroke) };
}

/** A cheering figure with the looks of a name, in black lines that any printer can print. */
export function cardFigure(name: string): Drawing {
  const looks = looksOf(name);
  const figure = new Figure({
    cloth,
    skin: looks.skin,
    head: (expression) => drawHead(looks, cloth, expression),
    lead: { drawing: at(WEAPONS, name.length % WEAPONS.length), grip: 'swing' },
  });
  return lineArt(figure.draw('cheer'));
}
