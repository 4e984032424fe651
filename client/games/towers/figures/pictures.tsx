import { useMemo, type ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { CardCode } from '../../../../shared/games/towers/cards.ts';
import { Picture } from '../../../art/Picture.tsx';
import { drawRuin, drawTower, type Building } from './buildings.ts';
import { CARD_ART, drawCard } from './card-art.ts';

/** A square around something of this height that stands on the origin. */
function viewBoxOf(height: number): string {
  const side = height + 10;
  return `${-side / 2} ${-height} ${side} ${side}`;
}

/** Keeps a low, wide figure inside its square. */
const MIN_HEIGHT = 132;

export function CardPicture({ code, seat = 0 }: { code: CardCode; seat?: Seat }): ReactNode {
  const drawing = useMemo(() => drawCard(code, seat), [code, seat]);
  const viewBox = viewBoxOf(Math.max(MIN_HEIGHT, CARD_ART[code].height));
  return <Picture drawing={drawing} viewBox={viewBox} className="icon" />;
}

export function TowerPicture({ site, isRuin }: { site: Building; isRuin?: boolean }): ReactNode {
  const drawing = useMemo(() => (isRuin ? drawRuin(site) : drawTower(site)), [site, isRuin]);
  const viewBox = viewBoxOf(site.place === 'main' ? 205 : 165);
  return <Picture drawing={drawing} viewBox={viewBox} className="icon" />;
}
