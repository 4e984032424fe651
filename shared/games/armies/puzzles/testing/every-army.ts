import { outcomeOf, playRound, startBattle } from '../../battle.ts';
import { ITEMS } from '../../items.ts';
import { CLASSIC, MAX_SLOTS, MAX_UNITS } from '../../rules.ts';

/**
 * Every army of a market that costs at most `gold`, as `{ army, cost }`. It shares no code with the
 * solver, which it checks: each item is either left on sale or given to each unit in turn.
 */
export function everyArmy(market, gold = Infinity) {
  const items = market.toSorted().map((name) => ITEMS.find((item) => item.name === name));
  const places = Array.from({ length: MAX_UNITS }, () => ({ names: [], slots: 0 }));
  const armies = new Map();

  function record(cost) {
    const size = places.findLastIndex(({ slots }) => slots > 0) + 1;
    if (size === 0 || places.some(({ slots }, index) => index < size && slots === 0)) return;
    const units = places.slice(0, size).map(({ names }) => ({ name: 'Unit', items: [...names] }));
    armies.set(units.map((unit) => unit.items).join('|'), { army: { units }, cost });
  }

  function give(index, cost) {
    if (index === items.length) return record(cost);
    give(index + 1, cost);
    const { name, slots, price } = items[index];
    if (cost + price > gold) return;
    for (const place of places) {
      if (place.slots + slots > MAX_SLOTS) continue;
      place.names.push(name);
      place.slots += slots;
      give(index + 1, cost + price);
      place.names.pop();
      place.slots -= slots;
    }
  }

  give(0, 0);
  return [...armies.values()];
}

/** Plays round by round in the engine of real matches, which the solver does not use. */
export function playOut(army, enemy) {
  let [battle, rounds] = [startBattle([army, enemy], CLASSIC), 0];
  for (; !outcomeOf(battle); rounds++) battle = playRound(battle);
  return { won: outcomeOf(battle).winner === 0, rounds };
}
