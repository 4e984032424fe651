// `muster/bricks`. These exports are public, and must stay compatible in later releases.
export type { Ball, Board, Boss, Capsule } from './board.ts';
export { CELL, slotsOf } from './field.ts';
export { bricks } from './game.ts';
export type { Input } from './input.ts';
export { KITS, parseLoadout, type Kit, type Loadout } from './kit.ts';
export { STANDARD, type Rules } from './rules.ts';
export { playTick } from './tick.ts';
export type { Setup, View } from './view.ts';
