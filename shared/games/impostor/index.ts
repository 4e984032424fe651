// `muster/impostor`. These exports are public, and must stay compatible in later releases.
export { rehearse, scoreOf, type Progress } from './board.ts';
export { impostor } from './game.ts';
export type { Point } from './grid.ts';
export { parsePlan } from './parse-plan.ts';
export { tour } from './paths.ts';
export { COLOURS, HATS, type Plan } from './plan.ts';
export { DUEL, type Rules } from './rules.ts';
export { ROLES, type Role } from './tasks.ts';
export { narrate } from './text/narrate.ts';
export { readRun, type Run } from './text/read-run.ts';
export type { Setup, View } from './view.ts';
