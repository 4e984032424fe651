import { at } from '../../engine/at.ts';
import type { Outcome } from '../../engine/game.ts';
import { bySeat, type BySeat, type Seat } from '../../engine/seat.ts';
import { fighterOf, type Fighter } from './fighter.ts';
import type { Loadout } from './loadout.ts';
import type { Cell } from './room.ts';
import type { FighterClass, Rules } from './rules.ts';
import type { Move } from './steps.ts';

/** How many rounds a view includes, so that the log is complete even if a snapshot is skipped. */
export const LOG_LENGTH = 5;

export type Role = 'shooter' | 'brawler' | 'chaser' | 'chased';

export interface Attack {
  by: Seat;
  kind: 'melee' | 'missile';
  /** Null for a miss. It may exceed the target's remaining health. */
  damage: number | null;
  /** The target was steady and kept its cell. */
  braced: boolean;
}

export interface Report {
  moves: BySeat<Move>;
  attacks: Attack[];
}

/** The totals of one fighter's attacks since the battle began. */
export interface Totals {
  /** Melee blows that landed. */
  blows: number;
  shots: number;
  /** Shots that hit. */
  hits: number;
  damage: number;
}

/** What changes from round to round. */
export interface View {
  round: number;
  cells: BySeat<Cell>;
  /** The cells at the start of this round. */
  from: BySeat<Cell>;
  health: BySeat<number>;
  /** The latest rounds, this one first. */
  log: Report[];
  totals: BySeat<Totals>;
}

export interface Setup {
  fighters: BySeat<Fighter>;
  roles: BySeat<Role>;
}

export interface Battle {
  rules: Rules;
  setup: Setup;
  view: View;
}

const NO_TOTALS: Totals = { blows: 0, shots: 0, hits: 0, damage: 0 };

const DUEL_STARTS: BySeat<Cell> = [
  [3, 4],
  [10, 9],
];
const CLASSIC_STARTS: Record<FighterClass, Cell> = {
  warrior: [2, 3],
  orc: [10, 5],
  magician: [4, 11],
};
/** Under classic rules, each of these chases those after it. */
const CHASE_ORDER: FighterClass[] = ['orc', 'warrior', 'magician'];

const duelRole = (own: FighterClass, enemy: FighterClass): Role =>
  own === 'magician' || (own === 'warrior' && enemy === 'orc') ? 'shooter' : 'brawler';

function rolesOf(a: FighterClass, b: FighterClass, { edition }: Rules): BySeat<Role> {
  if (edition === 'duel') return [duelRole(a, b), duelRole(b, a)];
  return CHASE_ORDER.indexOf(a) <= CHASE_ORDER.indexOf(b)
    ? ['chaser', 'chased']
    : ['chased', 'chaser'];
}

export function startBattle(loadouts: Loadout[], rules: Rules): Battle {
  const fighters = bySeat((seat) => fighterOf(at(loadouts, seat), rules));
  const [{ class: a }, { class: b }] = fighters;
  const cells: BySeat<Cell> =
    rules.edition === 'classic' && a !== b ? [CLASSIC_STARTS[a], CLASSIC_STARTS[b]] : DUEL_STARTS;
  const health = bySeat((seat) => fighters[seat].health);
  return {
    rules,
    setup: { fighters, roles: rolesOf(a, b, rules) },
    view: { round: 0, cells, from: cells, health, log: [], totals: [NO_TOTALS, NO_TOTALS] },
  };
}

export const healthAfter = (health: BySeat<number>, attacks: Attack[]): BySeat<number> =>
  bySeat((seat) =>
    Math.max(0, health[seat] - (attacks.find(({ by }) => by !== seat)?.damage ?? 0)),
  );

export const isStruckInMelee = (seat: Seat, attacks: Attack[]): boolean =>
  attacks.some(({ by, kind }) => by !== seat && kind === 'melee');

function addAttack(totals: Totals, attack: Attack | undefined): Totals {
  if (!attack) return totals;
  const damage = totals.damage + (attack.damage ?? 0);
  if (attack.kind === 'melee') return { ...totals, blows: totals.blows + 1, damage };
  const hits = totals.hits + (attack.damage === null ? 0 : 1);
  return { ...totals, shots: totals.shots + 1, hits, damage };
}

export function endRound(battle: Battle, cells: BySeat<Cell>, report: Report): Battle {
  const { rules, setup, view } = battle;
  return {
    rules,
    setup,
    view: {
      round: view.round + 1,
      cells,
      from: view.cells,
      health: healthAfter(view.health, report.attacks),
      log: [report, ...view.log.slice(0, LOG_LENGTH - 1)],
      totals: bySeat((seat) =>
        addAttack(
          view.totals[seat],
          report.attacks.find(({ by }) => by === seat),
        ),
      ),
    },
  };
}

export function outcomeOf({ rules, setup: { fighters }, view }: Battle): Outcome | null {
  const [a, b] = view.health;
  const isKnockout = a === 0 || b === 0;
  if (!isKnockout && view.round < rules.rounds) return null;
  // Compares the fractions of health left by cross-multiplying, which avoids rounding.
  const lead = a * fighters[1].health - b * fighters[0].health;
  return {
    winner: lead === 0 ? null : lead > 0 ? 0 : 1,
    reason: isKnockout ? 'knockout' : 'rounds',
    scores: [a, b],
  };
}
