#!/usr/bin/env node
// A Towers bot for standard and fair rules. It meets attackers near its towers, and otherwise saves
// up and pushes down the lane of the weaker enemy tower. docs/judge.md has the protocol.
import { createInterface } from 'node:readline';

const COSTS = { 1: 5, 3: 2, 4: 6, 6: 4, 7: 8, C: 7, G: 5, H: 5 };
const [TOP_ROW, BOTTOM_ROW] = [6, 15];
const RIVER_COLUMN = 24;

function decide({ mana, hand, towers, enemies }) {
  const [card] = hand.filter((code) => COSTS[code] <= mana).sort((a, b) => COSTS[b] - COSTS[a]);
  if (!card) return null;
  // A cell may be taken, so no two tries in a row should be sure to use the same one.
  const jitter = Math.floor(Math.random() * 3);
  const [nearest] = enemies.sort((a, b) => a.column - b.column);
  if (nearest?.column <= RIVER_COLUMN) {
    return `1 ${card} ${nearest.row <= 10 ? TOP_ROW : BOTTOM_ROW} ${11 + jitter}`;
  }
  if (mana < 9) return null;
  // The enemy's side towers are always 4 and 6, and a fallen one is not listed.
  const row = (towers[4] ?? 0) <= (towers[6] ?? 0) ? TOP_ROW : BOTTOM_ROW;
  return `1 ${card} ${row} ${20 + jitter}`;
}

console.log(Object.keys(COSTS).join(' '));

let state;
for await (const line of createInterface({ input: process.stdin })) {
  const [kind, ...words] = line.split(/[ ,]/);
  if (kind === 'BEGIN') state = { mana: 0, hand: [], towers: {}, enemies: [] };
  if (kind === 'MANA') state.mana = Number(words[0]);
  if (kind === 'DECK') state.hand = words;
  if (kind === 'TOWER') state.towers[words[0]] = Number(words[1]);
  if (kind === 'ENEMY') state.enemies.push({ row: Number(words[2]), column: Number(words[3]) });
  if (kind === 'END') console.log(`${decide(state) ?? ''} 0`.trim());
}
