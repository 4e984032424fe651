/** In the units of a chapter's drawing, of which a puzzle with its name takes about 120 across. */
export interface Point {
  x: number;
  y: number;
}

export interface MapLayout {
  width: number;
  height: number;
  /** Where each puzzle's enemy stands. */
  stops: Point[];
  /** SVG path data for a road from edge to edge, through all the stops. */
  road: string;
}

export const HORIZON = 62;
export const STOP_WIDTH = 112;
const MARGIN = 14;
const FIRST_ROW = HORIZON + 84;
const ROW_HEIGHT = 176;
const BELOW_LAST_ROW = 86;
const WAVE = 7;

/** Lays out `count` stops in rows of at most `columns`, which run right and left in turn. */
export function layOutMap(count: number, columns: number): MapLayout {
  const width = columns * STOP_WIDTH + 2 * MARGIN;
  const rows = Math.ceil(count / columns);
  const perRow = Math.ceil(count / rows);
  const step = (width - 2 * MARGIN) / perRow;
  const runsRight = (index: number): boolean => Math.floor(index / perRow) % 2 === 0;
  const stops = Array.from({ length: count }, (_, index): Point => {
    const along = MARGIN + ((index % perRow) + 0.5) * step;
    return {
      x: runsRight(index) ? along : width - along,
      y:
        FIRST_ROW + Math.floor(index / perRow) * ROW_HEIGHT + ((index % perRow) % 2 ? -WAVE : WAVE),
    };
  });
  const lastRow = FIRST_ROW + (rows - 1) * ROW_HEIGHT;
  const start = { x: -step / 2, y: FIRST_ROW - WAVE };
  const end = { x: runsRight(count - 1) ? width + step / 2 : -step / 2, y: lastRow };
  // The road passes each stop level and in its row's direction, so it bends between rows.
  const pull = (index: number): number =>
    (runsRight(Math.min(Math.max(index, 0), count - 1)) ? 0.6 : -0.6) * step;
  const curves = [...stops, end].map((to, index) => {
    const from = stops[index - 1] ?? start;
    // eslint-disable-next-line lingui/no-unlocalized-strings -- An SVG path.
    return `C${from.x + pull(index - 1)} ${from.y} ${to.x - pull(index)} ${to.y} ${to.x} ${to.y}`;
  });
  const road = `M${start.x} ${start.y}${curves.join('')}`;
  return { width, height: lastRow + BELOW_LAST_ROW, stops, road };
}
