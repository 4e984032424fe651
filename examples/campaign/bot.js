#!/usr/bin/env node
// A Campaign bot for `muster play --bot`, which runs it for the opening and again for each turn. It
// adds or swaps one item at a time, for as long as that does better against the opponent's last
// army. It never saves gold, and never asks what the opponent will buy. docs/bots.md has the protocol.
import { json } from 'node:stream/consumers';
import { checkPurchases, fight, openingResources, parseArmy, resourcesOf } from 'muster/campaign';

const input = await json(process.stdin);
const { seat, turn } = input;
const rules = input.rules.values;
const resources = turn ? resourcesOf(turn.offer, seat) : openingResources(rules);

/** A unit is a list of item names here, and the first one stands in front. */
const armyOf = (units) => ({ units: units.map((items, n) => ({ name: `Unit${n + 1}`, items })) });

const isLegal = (army) => parseArmy(army, rules).ok && !checkPurchases(army, resources, rules);

/** Every legal army that has one item more than this one, or one in place of another. */
function neighboursOf(army) {
  const units = army.units.map(({ items }) => items);
  const changed = [...new Set([...resources.owned, ...resources.market])].flatMap((item) => [
    [...units, [item]],
    ...units.flatMap((items, position) => [
      units.toSpliced(position, 0, [item]),
      units.with(position, [...items, item]),
      ...items.map((_, slot) => units.with(position, items.with(slot, item))),
    ]),
  ]);
  return changed.map(armyOf).filter(isLegal);
}

/** A quick win is best, and a quick loss is worst. */
function score(army, enemy) {
  const { winner, rounds } = fight(army, enemy, rules);
  return winner === null ? 0 : (winner === 0 ? 1 : -1) / rounds;
}

function improve(army, enemy) {
  const better = (one, other) => (score(other, enemy) > score(one, enemy) ? other : one);
  const best = neighboursOf(army).reduce(better, army);
  return best === army ? army : improve(best, enemy);
}

/** There is no last army yet, so it plays against its own first idea. */
function opening() {
  const [smallest] = neighboursOf({ units: [] });
  return improve(smallest, improve(smallest, smallest));
}

const army = turn ? improve(turn.offer.armies[seat], turn.offer.armies[1 - seat]) : opening();
console.log(JSON.stringify(army));
