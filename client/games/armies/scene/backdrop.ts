import { SEATS } from '../../../../shared/engine/seat.ts';
import { fill, oval, place, repeat, type Drawing } from '../../../art/drawing.ts';
import { foreground, landscape, scatter } from '../../../art/landscape.ts';
import { stone } from '../../../art/scenery.ts';
import type { Layout } from './layout.ts';

const EARTH = '#786460';

/** The trodden ground under two lines. */
function clearing({ width, height, horizon, scale, spot }: Layout): Drawing {
  const top = horizon + 34 * scale;
  const bottom = Math.min(height - 8 * scale, spot(0, 0).y + 46 * scale);
  return fill(oval(width / 2, (top + bottom) / 2, width * 0.62, (bottom - top) / 2), EARTH);
}

/** A road under each of two columns, from its camp to the front. */
function roads({ width, horizon, scale, spot }: Layout): Drawing {
  const { y } = spot(0, 0);
  const [top, middle] = [horizon + 16 * scale, (horizon + y) / 2];
  const edge = width / 2 - spot(0, 1).x;
  const point = (x: number, down: number): string => `${-edge * x} ${down}`;
  /* eslint-disable lingui/no-unlocalized-strings -- An SVG path. */
  const road = [
    `M${point(0.62, top)}`,
    `C${point(1.5, top)} ${point(1.5, middle)} ${point(1.12, y - 20 * scale)}`,
    `H0V${y - 70 * scale}`,
    `C${point(0.3, middle + 60 * scale)} ${point(0.12, top)} ${point(0.62, top)}Z`,
  ].join('');
  /* eslint-enable lingui/no-unlocalized-strings */
  return [
    SEATS.map((side) => place({ x: width / 2, isMirrored: side === 1 }, fill(road, EARTH))),
    fill(oval(width / 2, y - 14 * scale, edge * 1.14, 56 * scale), EARTH),
  ];
}

/** Everything behind the figures. The brightest ground is where the front units meet. */
export function backdropOf(layout: Layout): Drawing {
  const { width, scale, spot } = layout;
  const y = spot(0, 0).y - 14 * scale;
  const reach = layout.kind === 'lines' ? 1.5 : 0.85;
  const random = scatter();
  return [
    landscape(layout),
    layout.kind === 'lines' ? clearing(layout) : roads(layout),
    fill(oval(width / 2, y, 175 * reach * scale, 44 * scale), '#8d7362'),
    fill(oval(width / 2, y + 2 * scale, 125 * reach * scale, 30 * scale), '#a38569'),
    repeat(16, () => {
      const [dx, dy] = [(random() - 0.5) * 330 * reach, (random() - 0.5) * 70];
      return fill(
        oval(width / 2 + dx * scale, y + dy * scale, (2 + 4 * random()) * scale, 1.6 * scale),
        '#1c132926',
      );
    }),
    place({ x: width * 0.07, y: layout.height - 12 * scale, scale: 0.7 * scale }, stone()),
    foreground(layout),
  ];
}
