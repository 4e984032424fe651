import { at } from '../../engine/at.ts';
import type { Outcome } from '../../engine/game.ts';
import { bySeat, otherSeat, SEATS, type BySeat, type Seat } from '../../engine/seat.ts';
import type { Army, Unit } from './army.ts';
import { itemsNamed, totalOf, type Item } from './items.ts';
import { FULL_HP, type Rules } from './rules.ts';

/** A unit on the field. `index` is its place in the submitted army, which never changes. */
export interface Fighter {
  index: number;
  name: string;
  items: Item[];
  defence: number;
}

export interface Attack {
  side: Seat;
  attacker: Fighter;
  /** The index of the attacker's item. */
  slot: number;
  hits: { target: Fighter; damage: number }[];
}

export interface Battle {
  fighters: BySeat<Fighter[]>;
  /** In submitted order, 0 for dead units. */
  hp: BySeat<number[]>;
  /** The attacks of the latest round. */
  attacks: Attack[];
}

export function fighterOf(unit: Unit, index: number, rules: Rules): Fighter {
  const items = itemsNamed(rules.items, unit.items);
  return { index, name: unit.name, items, defence: totalOf(items, 'def') };
}

export function startBattle(armies: readonly Army[], rules: Rules): Battle {
  const fighters = bySeat((side) =>
    at(armies, side).units.map((unit, index) => fighterOf(unit, index, rules)),
  );
  return { fighters, hp: bySeat((side) => fighters[side].map(() => FULL_HP)), attacks: [] };
}

/** The living units, front first. A fighter's index in this list is its position. */
export const formation = ({ fighters, hp }: Omit<Battle, 'attacks'>, side: Seat): Fighter[] =>
  fighters[side].filter(({ index }) => at(hp[side], index) > 0);

export const isInRange = (item: Item, position: number): boolean => position <= item.range;

/** Whether a unit with these items has nothing to attack with from a position. */
export const isIdle = (items: readonly Item[], position: number): boolean =>
  !items.some((item) => isInRange(item, position));

/** Every hit deals at least 1, which guarantees that a battle ends. */
export const damage = (item: Item, target: { defence: number }): number =>
  Math.max(1, item.att - target.defence);

function attacksOf(battle: Battle, side: Seat): Attack[] {
  const enemies = formation(battle, otherSeat(side));
  return formation(battle, side).flatMap((attacker, position) =>
    attacker.items.flatMap((item, slot) => {
      if (!isInRange(item, position)) return [];
      const targets = enemies.slice(0, item.radius + 1);
      const hits = targets.map((target) => ({ target, damage: damage(item, target) }));
      return { side, attacker, slot, hits };
    }),
  );
}

/** Until a unit dies, each round has the same attacks as the one before. */
const repeats = ({ attacks, hp }: Battle): boolean =>
  attacks.length > 0 &&
  attacks.every(({ side, hits }) =>
    hits.every(({ target }) => at(hp[otherSeat(side)], target.index) > 0),
  );

/** Both armies attack at once: health falls only after all attacks. */
export function playRound(battle: Battle): Battle {
  const attacks = repeats(battle)
    ? battle.attacks
    : SEATS.flatMap((side) => attacksOf(battle, side));
  const hp = bySeat((side) => [...battle.hp[side]]);
  for (const { side, hits } of attacks) {
    const enemyHp = hp[otherSeat(side)];
    for (const hit of hits) {
      enemyHp[hit.target.index] = Math.max(0, at(enemyHp, hit.target.index) - hit.damage);
    }
  }
  return { fighters: battle.fighters, hp, attacks };
}

export function outcomeOf({ hp }: Pick<Battle, 'hp'>): Outcome | null {
  const standing = SEATS.filter((side) => hp[side].some((points) => points > 0));
  return standing.length === 2 ? null : { winner: standing[0] ?? null, reason: 'elimination' };
}
