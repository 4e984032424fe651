// `muster/arena`. These exports are public, and must stay compatible in later releases.
export type { Attack, Report, Role, Setup, Totals, View } from './battle.ts';
export { fight } from './fight.ts';
export { fighterOf, type Fighter } from './fighter.ts';
export { arena } from './game.ts';
export { parseLoadout, type Loadout } from './loadout.ts';
export { missilePath, type Cell } from './room.ts';
export { CLASSES, CLASSIC, DUEL, TEMPERAMENTS, type Rules } from './rules.ts';
export type { Move } from './steps.ts';
