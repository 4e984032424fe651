import { bySeat, type BySeat } from '../../../../shared/engine/seat.ts';
import type { Setup, View } from '../../../../shared/games/arena/battle.ts';
import type { Cell } from '../../../../shared/games/arena/room.ts';

/** Where the fighters stood for this round's attacks. A chased one steps only after them. */
export const attackCells = ({ roles }: Setup, { cells, from }: View): BySeat<Cell> =>
  bySeat((seat) => (roles[seat] === 'chased' ? from : cells)[seat]);
