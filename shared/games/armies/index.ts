// `muster/armies`. These exports are public, and must stay compatible in later releases.
export type { Army, Unit } from './army.ts';
export { fight, type Verdict } from './fight.ts';
export { armies } from './game.ts';
export { ITEMS, type Item } from './items.ts';
export { parseLoadout as parseArmy } from './loadout.ts';
export { BUDGET, CLASSIC, type Rules } from './rules.ts';
export { findCounter } from './search/counter.ts';
export { writeArmyText } from './text.ts';
export type { Setup, View } from './view.ts';
