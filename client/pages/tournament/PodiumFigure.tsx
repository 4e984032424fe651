import { memo, type ReactNode } from 'react';
import {
  ball,
  highlight,
  outlined,
  place,
  rod,
  shaded,
  sparkle,
  type Drawing,
} from '../../art/drawing.ts';
import { Figure } from '../../art/figure.ts';
import { drawHead, looksOf } from '../../art/head.ts';
import { CLOTH, CREAM, GOLD, STEEL, type Material } from '../../art/palette.ts';
import { Picture } from '../../art/Picture.tsx';
import { spear, sword } from '../../art/weapons.ts';

const ROYAL: Material = ['#d9465f', '#9c2a4c'];

const CROWN: Drawing = [
  shaded(
    'M-22 -20L-27 -48L-12 -36L1 -54L14 -36L29 -48L24 -20Q1 -26 -22 -20Z',
    GOLD,
    'M-22 -20L-27 -48L-16 -39L-12 -22Z',
  ),
  ball(1, -33, 4.5, ROYAL, 2.2),
];

const CUP: Drawing = [
  rod('M-15 -42Q-30 -42 -24 -30Q-20 -24 -11 -23M15 -42Q30 -42 24 -30Q20 -24 11 -23', 3, GOLD[1]),
  outlined('M-4 -16H4V8L12 15H-12L-4 8Z', GOLD[1]),
  shaded(
    'M-18 -48H18Q18 -14 0 -14Q-18 -14 -18 -48Z',
    GOLD,
    'M-18 -48H-9Q-9 -22 0 -14Q-18 -14 -18 -48Z',
  ),
  highlight('M11 -41Q11 -32 8 -27'),
];

const SPARKLES: Drawing = [
  sparkle(-58, -128, 10, CREAM),
  sparkle(-38, -158, 6, GOLD[0]),
  sparkle(-66, -52, 6, GOLD[0]),
  sparkle(46, -152, 9, CREAM),
  sparkle(62, -40, 7, GOLD[0]),
];

function drawWinner(name: string, rank: number): Drawing {
  const looks = looksOf(name);
  const isChampion = rank === 1;
  const cloth = isChampion ? ROYAL : CLOTH[rank === 2 ? 1 : 0];
  const weapon = rank === 2 ? sword() : spear(cloth);
  const figure = new Figure({
    cloth,
    skin: looks.skin,
    head: (expression) => [drawHead(looks, cloth, expression), isChampion && CROWN],
    lead: { drawing: isChampion ? CUP : weapon, grip: 'swing' },
    ...(rank < 3 && { armour: isChampion ? GOLD : STEEL }),
  });
  // The runners-up face the champion.
  return [isChampion && SPARKLES, place({ isMirrored: rank === 3 }, figure.draw('cheer'))];
}

interface PodiumFigureProps {
  name: string;
  rank: number;
  className?: string;
}

/** A cheering figure, whose looks come from the player's name. */
export const PodiumFigure = memo(function PodiumFigure({
  name,
  rank,
  className,
}: PodiumFigureProps): ReactNode {
  return (
    <Picture drawing={drawWinner(name, rank)} viewBox="-80 -165 160 165" className={className} />
  );
});
