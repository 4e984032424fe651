import { memo, type ReactNode } from 'react';
import type { Drawing } from './drawing.ts';

function toSvg(drawing: Drawing, key?: number): ReactNode {
  if (!drawing) return null;
  if (Array.isArray(drawing)) return drawing.map(toSvg);
  if ('part' in drawing) return toSvg(drawing.part, key);
  if ('path' in drawing) {
    const { path, fill = 'none', ...stroke } = drawing;
    return <path key={key} d={path} fill={fill} {...stroke} />;
  }
  const { x, y, turn, scale, isMirrored, content } = drawing;
  const scales = `${isMirrored ? -scale : scale} ${scale}`;
  return (
    <g key={key} transform={`translate(${x} ${y}) rotate(${turn}) scale(${scales})`}>
      {toSvg(content)}
    </g>
  );
}

/** A drawing inside a larger SVG element. */
export const SvgDrawing = memo(function SvgDrawing({ drawing }: { drawing: Drawing }): ReactNode {
  return (
    <g strokeLinejoin="round" strokeLinecap="round">
      {toSvg(drawing)}
    </g>
  );
});

/** Fits a standing figure. A hat or a weapon may reach past it. */
export const FIGURE_BOX = '-70 -132 140 140';
export const ICON_BOX = '-36 -36 72 72';

interface PictureProps {
  drawing: Drawing;
  viewBox: string;
  className?: string;
}

/** A drawing in a page. It is decoration: the text beside it carries the meaning. */
export function Picture({ drawing, viewBox, className }: PictureProps): ReactNode {
  return (
    <svg className={className} viewBox={viewBox} overflow="visible" aria-hidden="true">
      <SvgDrawing drawing={drawing} />
    </svg>
  );
}
