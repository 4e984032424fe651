import { at } from '../../../../../shared/engine/at.ts';
import type { Seat } from '../../../../../shared/engine/seat.ts';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { outcomeOf, type Attack } from '../../../../../shared/games/armies/battle.ts';
import { unitReports } from '../../../../../shared/games/armies/coach/report.ts';
import { isWeapon } from '../../../../../shared/games/armies/items.ts';
import { rulesOf, type Puzzle } from '../../../../../shared/games/armies/puzzles/puzzle.ts';
import { customItemsAmong } from '../../../../../shared/games/armies/view.ts';
import { countStanding, historyOf, latestOf, totalsOf, type History } from '../../scene/history.ts';

export interface Ending {
  /** Null for a draw. */
  winner: Seat | null;
  round: number;
  /** The winner's units, and their health together. */
  standing: number;
  health: number;
}

/** Something that held the player's army back. */
export type Reason =
  | { kind: 'unused'; unit: string; item: string }
  | { kind: 'out-of-range'; unit: string; rounds: number }
  | { kind: 'minimum-damage'; item: string; target: string; defence: number }
  | { kind: 'strongest-enemy'; enemy: string; damage: number };

function endingOf(history: History): Ending {
  const { hp } = latestOf(history);
  const winner = outcomeOf({ hp })?.winner ?? null;
  const side = winner ?? 0;
  const round = history.length - 1;
  return { winner, round, standing: countStanding(hp[side]), health: totalsOf(hp)[side] };
}

/** Armour that never attacks still protects, so only a weapon counts. */
function unusedWeapon(history: History, attacks: Attack[]): Reason | undefined {
  const unused = latestOf(history).fighters[0].flatMap((unit) =>
    unit.items
      .filter(isWeapon)
      .filter((item) =>
        attacks.every(({ attacker, slot }) => attacker !== unit || unit.items[slot] !== item),
      )
      .map((item) => ({ kind: 'unused' as const, unit: unit.name, item: item.name })),
  );
  return unused[0];
}

function weaponAtMinimumDamage(attacks: Attack[]): Reason | undefined {
  for (const { attacker, slot, hits } of attacks) {
    const item = at(attacker.items, slot);
    const target = hits.find(({ damage }) => damage === 1)?.target;
    if (target && isWeapon(item) && item.att > 1)
      return {
        kind: 'minimum-damage',
        item: item.name,
        target: target.name,
        defence: target.defence,
      };
  }
  return undefined;
}

const indexOfMost = (numbers: number[]): number => numbers.indexOf(Math.max(...numbers));

/** How an army's battle ends, and what went wrong in it, the most telling first. */
export function explain(army: Army, puzzle: Puzzle): { ending: Ending; reasons: Reason[] } {
  const [rules, { enemy }] = [rulesOf(puzzle), puzzle];
  const history = historyOf({ armies: [army, enemy], ...customItemsAmong(rules.items) }, Infinity);
  const ending = endingOf(history);
  const attacks = history.flatMap((battle) => battle.attacks).filter(({ side }) => side === 0);
  const [mine, theirs] = unitReports([army, enemy], rules, ending.round);
  const idlest = indexOfMost(mine.map(({ idleRounds }) => idleRounds));
  const rounds = at(mine, idlest).idleRounds;
  const hitter = indexOfMost(theirs.map(({ dealt }) => dealt));

  const reasons: (Reason | false | undefined)[] = [
    unusedWeapon(history, attacks),
    weaponAtMinimumDamage(attacks),
    ending.winner !== 0 &&
      rounds > 1 && { kind: 'out-of-range', unit: at(army.units, idlest).name, rounds },
    ending.winner !== 0 &&
      theirs.length > 1 && {
        kind: 'strongest-enemy',
        enemy: at(enemy.units, hitter).name,
        damage: at(theirs, hitter).dealt,
      },
  ];
  return { ending, reasons: reasons.filter((reason) => reason !== false && reason !== undefined) };
}
