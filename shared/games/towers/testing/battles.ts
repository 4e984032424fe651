import { startBattle } from '../battle.ts';
import { cardOf, STANDARD } from '../rules.ts';
import { playTick } from '../tick.ts';

export const DECK = { cards: ['1', '2', '3', '5', '4', '6', '9', 'C'] };

/** A fake Rng that always returns this number, clamped to the range asked for. */
export const fixedRng = (value) => ({ int: (min, max) => Math.max(min, Math.min(max, value)) });

/** Units are `[seat, code, row, column, changes?]`, oldest first. */
export function battleWith(units = [], rules = STANDARD) {
  return {
    ...startBattle([DECK, DECK], rules),
    nextUnitId: units.length,
    units: units.map(([seat, code, row, column, changes], id) => {
      const arms = cardOf(rules, code);
      const place = { row, column, y: row + 0.5, x: column + 0.5 };
      return { id, seat, ...place, hp: arms.hp, timer: 0, arms, actions: 0, move: 10, ...changes };
    }),
  };
}

export const withCard = (rules, code, changes) => ({
  ...rules,
  cards: rules.cards.map((card) => (card.code === code ? { ...card, ...changes } : card)),
});

/** Rules in which nobody walks, so that distances stay as they were set up. */
export const withoutMovement = (rules) => ({
  ...rules,
  cards: rules.cards.map((card) => ({ ...card, speed: 0 })),
});

export const withoutTowers = (battle, ...numbers) => ({
  ...battle,
  towers: battle.towers.filter(({ site }) => !numbers.includes(site.number)),
});

/** Takes HP by tower number. */
export const withTowerHp = (battle, hps) => ({
  ...battle,
  towers: battle.towers.map((tower) => ({ ...tower, hp: hps[tower.site.number] ?? tower.hp })),
});

export const tick = (battle, first = [], second = [], draw = 0) =>
  playTick(battle, [first, second], fixedRng(draw));

/** The battle after each of its next ticks. */
export const timeline = (battle, ticks) =>
  Array.from({ length: ticks }, () => (battle = tick(battle)));

export const after = (battle, ticks) => timeline(battle, ticks).at(-1);

export const hpsOf = (pieces) => pieces.map(({ hp }) => hp);

export const manaOf = ({ sides }) => sides.map(({ mana }) => mana);

/** The ticks, from 1, in which a piece strikes. */
export const strikeTicks = (battle, id, ticks) =>
  timeline(battle, ticks).flatMap(({ strikes }, index) =>
    strikes.some(([actor]) => actor === id) ? [index + 1] : [],
  );
