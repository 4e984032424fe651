// `muster`. What is exported here must keep working in every later release.
export { resolveRules } from './engine/catalogue.ts';
export type { Game, Outcome } from './engine/game.ts';
export { readReplay, verifyReplay, type Replay } from './engine/replay.ts';
export type { Result } from './engine/result.ts';
export { createRng, type Rng } from './engine/rng.ts';
export type { Seat } from './engine/seat.ts';
export { simulate, type Script } from './engine/simulation.ts';
export { games } from './games/registry.ts';
