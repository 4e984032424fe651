import { newBoard, type Board } from '../../../shared/games/bricks/board.ts';
import type { Kit } from '../../../shared/games/bricks/kit.ts';
import type { Rules } from '../../../shared/games/bricks/rules.ts';
import { playTick } from '../../../shared/games/bricks/tick.ts';

/** A board shortly after launch that shows off a starting bonus (`kit`). */
export function sampleBoard(kit: Kit, rules: Rules): Board {
  let board = newBoard(rules, kit);
  for (let tick = 0; tick < 11; tick += 1) {
    const shoots = kit === 'ammo' && tick % 3 === 2;
    board = playTick(board, { launch: true, ...(shoots && { shoot: true }) }, rules);
  }
  return board;
}
