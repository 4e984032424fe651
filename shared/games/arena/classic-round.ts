import type { Rng } from '../../engine/rng.ts';
import { otherSeat, SEATS, type BySeat, type Seat } from '../../engine/seat.ts';
import { endRound, healthAfter, isStruckInMelee, type Attack, type Battle } from './battle.ts';
import { isInReach, isWithin, type Cell } from './room.ts';
import { STEPS, type Move } from './steps.ts';

function attacksFrom(cells: BySeat<Cell>, battle: Battle, chased: Seat, rng: Rng): Attack[] {
  const { fighters } = battle.setup;
  if (isInReach(...cells)) {
    const by = rng.pick(SEATS);
    return [{ by, kind: 'melee', damage: fighters[by].melee, braced: false }];
  }
  const attacks: Attack[] = [];
  for (const by of [chased, otherSeat(chased)]) {
    const { missile } = fighters[by];
    const hasFallen = healthAfter(battle.view.health, attacks)[by] === 0;
    if (missile && !hasFallen && isWithin(missile.range, ...cells)) {
      attacks.push({ by, kind: 'missile', damage: missile.damage, braced: false });
    }
  }
  return attacks;
}

export function playClassicRound(battle: Battle, rng: Rng): Battle {
  const { setup, view } = battle;
  const chaser = setup.roles[0] === 'chaser' ? 0 : 1;
  const chased = otherSeat(chaser);
  const cells: BySeat<Cell> = [...view.cells];
  const moves: BySeat<Move> = ['stand', 'stand'];
  const step = (seat: Seat, move: Move): void => {
    moves[seat] = move;
    cells[seat] = STEPS[move](cells[seat], cells[otherSeat(seat)], rng);
  };

  step(chaser, isWithin(setup.fighters[chaser].sight, ...cells) ? 'pursue' : 'wander');
  const attacks = attacksFrom(cells, battle, chased, rng);
  const isOver = healthAfter(view.health, attacks).includes(0);
  if (!isOver) step(chased, isStruckInMelee(chased, attacks) ? 'flee' : 'wander');
  return endRound(battle, cells, { moves, attacks });
}
