import { at } from '../../../engine/at.ts';
import { bySeat, otherSeat, SEATS, type BySeat } from '../../../engine/seat.ts';
import type { Army } from '../army.ts';
import { formation, outcomeOf, playRound, startBattle } from '../battle.ts';
import type { Rules } from '../rules.ts';

/** Damage is counted as in the log, so a killing blow may take a unit's total past 100. */
export interface UnitReport {
  dealt: number;
  taken: number;
  /** Rounds that it stood on the field with no item in range. */
  idleRounds: number;
}

/** For each unit, in submitted order, over the first `rounds` of the battle. */
export function unitReports(
  armies: BySeat<Army>,
  rules: Rules,
  rounds: number,
): BySeat<UnitReport[]> {
  let battle = startBattle(armies, rules);
  const report = bySeat((side) =>
    armies[side].units.map(() => ({ dealt: 0, taken: 0, idleRounds: 0 })),
  );
  for (let round = 0; round < rounds && !outcomeOf(battle); round++) {
    const before = battle;
    battle = playRound(battle);
    for (const { side, attacker, hits } of battle.attacks) {
      for (const { target, damage } of hits) {
        at(report[side], attacker.index).dealt += damage;
        at(report[otherSeat(side)], target.index).taken += damage;
      }
    }
    for (const side of SEATS) {
      for (const fighter of formation(before, side)) {
        const hasAttacked = battle.attacks.some(({ attacker }) => attacker === fighter);
        if (!hasAttacked) at(report[side], fighter.index).idleRounds += 1;
      }
    }
  }
  return report;
}
