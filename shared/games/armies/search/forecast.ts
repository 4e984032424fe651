import { damage, isInRange } from '../battle.ts';
import { FULL_HP } from '../rules.ts';
import type { Gear, Lineup } from './lineup.ts';

export interface Forecast {
  rounds: number;
  /** The health that side 0 has left, minus side 1's: above zero for a win, zero for a draw. */
  margin: number;
}

interface UnitState extends Gear {
  hp: number;
  lossPerRound: number;
}

// Searches spend most of their time in these two, so they use plain loops and allocate nothing.

/** Sets each defender's loss per round, and returns the rounds until the first one dies. */
function roundsToFirstDeath(attackers: UnitState[], defenders: UnitState[]): number {
  let rounds = Infinity;
  let targetPosition = 0;
  for (const defender of defenders) {
    let loss = 0;
    let position = 0;
    for (const { items } of attackers) {
      for (const item of items) {
        if (targetPosition <= item.radius && isInRange(item, position))
          loss += damage(item, defender);
      }
      position++;
    }
    defender.lossPerRound = loss;
    if (loss > 0) rounds = Math.min(rounds, Math.ceil(defender.hp / loss));
    targetPosition++;
  }
  return rounds;
}

/** Applies the losses of some rounds, and removes the dead. */
function advance(rounds: number, side: UnitState[]): void {
  let alive = 0;
  for (const unit of side) {
    unit.hp -= rounds * unit.lossPerRound;
    if (unit.hp > 0) side[alive++] = unit;
  }
  while (side.length > alive) side.pop();
}

const atFullHealth = (lineup: Lineup): UnitState[] =>
  lineup.map(({ items, defence }) => ({ items, defence, hp: FULL_HP, lossPerRound: 0 }));

const healthOf = (side: UnitState[]): number => side.reduce((sum, { hp }) => sum + hp, 0);

/** Computes only the outcome. Damage is constant between deaths, so it skips to each death. */
export function forecast(first: Lineup, second: Lineup): Forecast {
  const left = atFullHealth(first);
  const right = atFullHealth(second);
  let rounds = 0;
  while (left.length > 0 && right.length > 0) {
    const jump = Math.min(roundsToFirstDeath(left, right), roundsToFirstDeath(right, left));
    rounds += jump;
    advance(jump, left);
    advance(jump, right);
  }
  return { rounds, margin: healthOf(left) - healthOf(right) };
}
