import { damage, isInRange } from '../battle.ts';
import { FULL_HP } from '../rules.ts';
import type { Gear, Lineup } from './lineup.ts';

export interface Forecast {
  rounds: number;
  /** The health that side 0 has left, minus side 1's: above zero for a win, zero for a draw. */
  margin: number;
}

interface UnitState {
  gear: Gear;
  hp: number;
  lossPerRound: number;
}

/** Sets each defender's loss per round, and returns the rounds until the first one dies. */
function roundsToFirstDeath(attackers: UnitState[], defenders: UnitState[]): number {
  let rounds = Infinity;
  defenders.forEach((defender, targetPosition) => {
    defender.lossPerRound = 0;
    attackers.forEach(({ gear }, position) => {
      for (const item of gear.items) {
        if (isInRange(item, position) && targetPosition <= item.radius) {
          defender.lossPerRound += damage(item, defender.gear);
        }
      }
    });
    rounds = Math.min(rounds, Math.ceil(defender.hp / defender.lossPerRound));
  });
  return rounds;
}

function survivorsAfter(rounds: number, side: UnitState[]): UnitState[] {
  for (const unit of side) unit.hp -= rounds * unit.lossPerRound;
  return side.filter(({ hp }) => hp > 0);
}

const atFullHealth = (lineup: Lineup): UnitState[] =>
  lineup.map((gear) => ({ gear, hp: FULL_HP, lossPerRound: 0 }));

const healthOf = (side: UnitState[]): number => side.reduce((sum, { hp }) => sum + hp, 0);

/** Computes only the outcome. Damage is constant between deaths, so it skips to each death. */
export function forecast(first: Lineup, second: Lineup): Forecast {
  let left = atFullHealth(first);
  let right = atFullHealth(second);
  let rounds = 0;
  while (left.length > 0 && right.length > 0) {
    const jump = Math.min(roundsToFirstDeath(left, right), roundsToFirstDeath(right, left));
    rounds += jump;
    left = survivorsAfter(jump, left);
    right = survivorsAfter(jump, right);
  }
  return { rounds, margin: healthOf(left) - healthOf(right) };
}
