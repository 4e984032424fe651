import { expect } from 'vitest';
import { startBattle } from '../battle.ts';
import { playRound } from '../fight.ts';
import { CLASSIC, DUEL } from '../rules.ts';

export const plain = (fighterClass) => ({ name: '', trait: '', class: fighterClass });

export const build = (temperament, fighterClass, vitality = 0, might = 5, agility = 0) => ({
  ...plain(fighterClass),
  temperament,
  stats: { vitality, might, agility },
});

/** The fighters of the worked examples. */
export const ORC = build('bold', 'orc', 2, 3, 0);
export const WARRIOR = build('steady', 'warrior', 3, 0, 2);
export const MAGICIAN = build('wary', 'magician', 1, 2, 2);

/** The rolls that choose the direction of a `wander` move. */
export const [UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3];

/** A fake Rng that returns these rolls in order, and records each roll's upper bound. */
export function scriptedRng(...rolls) {
  const limits = [];
  const int = (min, max) => {
    const roll = rolls[limits.push(max) - 1];
    if (!(roll >= min && roll <= max)) throw new Error(`${roll} is no roll from ${min} to ${max}`);
    return roll;
  };
  return { int, pick: (list) => list[int(0, list.length - 1)], limits };
}

export function battleWith(loadouts, changes, rules = loadouts[0].stats ? DUEL : CLASSIC) {
  const battle = startBattle(loadouts, rules);
  return { ...battle, view: { ...battle.view, ...changes } };
}

/** Plays a round that must use exactly these rolls. */
export function playWithRolls(battle, ...rolls) {
  const dice = scriptedRng(...rolls);
  const after = playRound(battle, dice);
  expect(dice.limits).toHaveLength(rolls.length);
  return { ...after, ...after.view, ...after.view.log[0], limits: dice.limits };
}

/** `cells(1, 2, 3, 4)` puts seat A at (1,2) and seat B at (3,4). */
export const cells = (ax, ay, bx, by) => [
  [ax, ay],
  [bx, by],
];
