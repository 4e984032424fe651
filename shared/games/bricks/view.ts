import type { Gauge } from '../../engine/game.ts';
import { bySeat, type BySeat } from '../../engine/seat.ts';
import type { Board } from './board.ts';
import type { Contest } from './contest.ts';
import { slotsOf, SPIRAL } from './field.ts';

export type Setup = Pick<Contest, 'kits'>;
export type View = Pick<Contest, 'ticksLeft' | 'boards'>;

export const setupOf = ({ kits }: Contest): Setup => ({ kits });

export const viewOf = ({ ticksLeft, boards }: Contest): View => ({ ticksLeft, boards });

const gaugeOf = ({ level, score, lives, bricks }: Board): Gauge => ({
  label: `Level ${level}`,
  note: `${score} points, ${lives} ${lives === 1 ? 'life' : 'lives'}`,
  value: slotsOf(bricks).length,
  max: slotsOf(SPIRAL).length,
});

export const gaugesOf = (_: unknown, { boards }: View): BySeat<Gauge[]> =>
  bySeat((seat) => boards.slice(seat, seat + 1).map(gaugeOf));
