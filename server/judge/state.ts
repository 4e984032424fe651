import { at } from '../../shared/engine/at.ts';
import type { Seat } from '../../shared/engine/seat.ts';
import type { CardCode } from '../../shared/games/towers/cards.ts';
import { columnFor, isRiver, isWall, type Cell } from '../../shared/games/towers/map.ts';
import { COLUMNS, ROWS } from '../../shared/games/towers/map.ts';
import { fieldIn, secondsIn } from '../../shared/games/towers/view.ts';
import type { FieldView, SideView, View } from '../../shared/games/towers/view.ts';
import type { StateFormat } from './state-format.ts';

export const classicNumberOf = (code: CardCode): number => code.charCodeAt(0) - 48;

const towerNumberFor = (seat: Seat, number: number): number =>
  seat === 0 ? number : ((number + 2) % 6) + 1;

function standardLines(view: View, seat: Seat, { mana, hand }: SideView): string[] {
  const { towers, units } = fieldIn(view);
  return [
    'BEGIN',
    `TIME ${secondsIn(view)}`,
    `MANA ${mana}`,
    `DECK ${hand.join(' ')}`,
    ...towers.map(({ site, health }) => `TOWER ${towerNumberFor(seat, site.number)} ${health}`),
    ...units.map((unit) => {
      const cell = `${unit.row},${columnFor(seat, unit.column)}`;
      return `${unit.seat === seat ? 'FRIEND' : 'ENEMY'} ${unit.card} AT ${cell} HP ${unit.health}`;
    }),
    'END',
  ];
}

const markOf = (health: number): string => (health >= 100 ? 'A' : `${Math.floor(health / 10)}`);

/** The first grid shows what stands on a cell, and the second how healthy it is. */
export function gridOf(
  { towers, units }: FieldView,
  shows: 'kind' | 'health',
  seat: Seat,
): string[] {
  const isKind = shows === 'kind';
  const ground = (cell: Cell): string => (isWall(cell) || (isKind && isRiver(cell)) ? '#' : ' ');
  const grid = Array.from({ length: ROWS }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, column) => ground({ row, column })),
  );
  for (const { site, health } of towers) {
    for (const cells of grid.slice(site.rows[0], site.rows[1] + 1)) {
      cells.fill(isKind ? '#' : markOf(health), site.columns[0], site.columns[1] + 1);
    }
  }
  for (const { row, column, card, health } of units) {
    at(grid, row)[column] = isKind ? card : markOf(health);
  }
  return grid.map((cells) => (seat === 0 ? cells : cells.reverse()).join(''));
}

function classicLines(view: View, seat: Seat, { mana, hand }: SideView): string[] {
  const field = fieldIn(view);
  return [
    [secondsIn(view), mana, ...hand.map(classicNumberOf)].join(' '),
    ...gridOf(field, 'kind', seat),
    ...gridOf(field, 'health', seat),
  ];
}

/** What the bot in a seat is sent after a tick. */
export function stateText(view: View, seat: Seat, format: StateFormat): string {
  const side = view.sides[seat];
  if (!side) throw new RangeError(`the view does not show the hand of seat ${seat}`);
  const lines = format === 'classic' ? classicLines : standardLines;
  return `${lines(view, seat, side).join('\n')}\n`;
}
