import type { Rng } from '../../engine/rng.ts';
import { otherSeat, SEATS, type BySeat, type Seat } from '../../engine/seat.ts';
import { endRound, isStruckInMelee, type Attack, type Battle } from './battle.ts';
import { chanceToBeHit, damageOf, meleeWeight } from './fighter.ts';
import { isInReach, isSameCell, isWithin, MELEE_REACH, type Cell } from './room.ts';
import { STEPS, type Move } from './steps.ts';

function chooseMove({ setup, view }: Battle, seat: Seat, cells: BySeat<Cell>): Move {
  const { missile, temperament } = setup.fighters[seat];
  const isShooter = setup.roles[seat] === 'shooter';
  if (!isWithin(isShooter && missile ? missile.range : MELEE_REACH, ...cells)) return 'pursue';
  if (temperament === 'wary') return isShooter && isInReach(...cells) ? 'flee' : 'wander';
  const wasStruck = isStruckInMelee(seat, view.log[0]?.attacks ?? []);
  return temperament === 'steady' && isShooter && wasStruck ? 'flee' : 'stand';
}

function attacksFrom(cells: BySeat<Cell>, { setup, view }: Battle, rng: Rng): Attack[] {
  const { fighters } = setup;
  const hit = (by: Seat, kind: Attack['kind'], base: number): Attack => {
    const target = otherSeat(by);
    const braced =
      fighters[target].temperament === 'steady' && isSameCell(cells[target], view.cells[target]);
    return { by, kind, damage: damageOf(base, fighters[by], braced), braced };
  };

  if (isInReach(...cells)) {
    const weightOfA = meleeWeight(fighters[0]);
    const by = rng.int(0, weightOfA + meleeWeight(fighters[1]) - 1) < weightOfA ? 0 : 1;
    return [hit(by, 'melee', fighters[by].melee)];
  }
  const attacks: Attack[] = [];
  for (const by of SEATS) {
    const { missile } = fighters[by];
    if (!missile || !isWithin(missile.range, ...cells)) continue;
    attacks.push(
      rng.int(0, 99) < chanceToBeHit(fighters[otherSeat(by)])
        ? hit(by, 'missile', missile.damage)
        : { by, kind: 'missile', damage: null, braced: false },
    );
  }
  return attacks;
}

export function playDuelRound(battle: Battle, rng: Rng): Battle {
  const cells: BySeat<Cell> = [...battle.view.cells];
  const moves: BySeat<Move> = ['stand', 'stand'];
  const first = rng.pick(SEATS);
  for (const seat of [first, otherSeat(first)]) {
    moves[seat] = chooseMove(battle, seat, cells);
    cells[seat] = STEPS[moves[seat]](cells[seat], cells[otherSeat(seat)], rng);
  }
  return endRound(battle, cells, { moves, attacks: attacksFrom(cells, battle, rng) });
}
