import { svgPathBbox } from 'svg-path-bbox';
import type { Drawing, Group, Part, Shape } from './drawing.ts';

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const EMPTY: Bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

const union = (a: Bounds, b: Bounds): Bounds => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

function boundsOfShape({ path, strokeWidth = 0 }: Shape): Bounds {
  const [left, top, right, bottom] = svgPathBbox(path);
  const edge = strokeWidth / 2;
  return { left: left - edge, top: top - edge, right: right + edge, bottom: bottom + edge };
}

function boundsOfGroup({ x, y, turn, scale, isMirrored, content }: Group): Bounds {
  const { left, top, right, bottom } = boundsOf(content);
  if (left > right) return EMPTY;
  const cos = scale * Math.cos((turn * Math.PI) / 180);
  const sin = scale * Math.sin((turn * Math.PI) / 180);
  const across = isMirrored ? [-left, -right] : [left, right];
  const xs = across.flatMap((u) => [top, bottom].map((v) => x + u * cos - v * sin));
  const ys = across.flatMap((u) => [top, bottom].map((v) => y + u * sin + v * cos));
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}

const partBounds = new WeakMap<Part, Bounds>();

function boundsOfPart(part: Part): Bounds {
  const bounds = partBounds.get(part) ?? boundsOf(part.part);
  partBounds.set(part, bounds);
  return bounds;
}

/** A box that contains the whole drawing. Around turned groups it is larger than it need be. */
export function boundsOf(drawing: Drawing): Bounds {
  if (!drawing) return EMPTY;
  if (Array.isArray(drawing)) return drawing.map(boundsOf).reduce(union, EMPTY);
  if ('part' in drawing) return boundsOfPart(drawing);
  return 'path' in drawing ? boundsOfShape(drawing) : boundsOfGroup(drawing);
}
