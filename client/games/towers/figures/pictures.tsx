import { memo, type ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { CardCode } from '../../../../shared/games/towers/cards.ts';
import { boundsOf } from '../../../art/bounds.ts';
import type { Drawing } from '../../../art/drawing.ts';
import { Picture } from '../../../art/Picture.tsx';
import { drawRuin, drawTower, type Building } from './buildings.ts';
import { CARD_ART, drawCard } from './card-art.ts';

/** Room under the origin, for the shadow. */
const FOOTING = 10;
/** A weapon may stick out of the picture a little. */
const SHOWN_WIDTH = 0.92;

/** A square around something that stands on the origin. */
function viewBoxOf(drawing: Drawing, height: number): string {
  const { left, right } = boundsOf(drawing);
  const side = Math.max(height + FOOTING, (right - left) * SHOWN_WIDTH);
  return `${(left + right - side) / 2} ${FOOTING - side} ${side} ${side}`;
}

export const CardPicture = memo(function CardPicture({
  code,
  seat = 0,
}: {
  code: CardCode;
  seat?: Seat;
}): ReactNode {
  const drawing = drawCard(code, seat);
  return (
    <Picture
      drawing={drawing}
      viewBox={viewBoxOf(drawing, CARD_ART[code].height)}
      className="icon"
    />
  );
});

export const TowerPicture = memo(function TowerPicture({
  site,
  isRuin,
}: {
  site: Building;
  isRuin?: boolean;
}): ReactNode {
  const drawing = isRuin ? drawRuin(site) : drawTower(site);
  return (
    <Picture
      drawing={drawing}
      viewBox={viewBoxOf(drawing, site.place === 'main' ? 205 : 165)}
      className="icon"
    />
  );
});
