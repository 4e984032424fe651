import { createRng, FIXED_SEED } from '../../../shared/engine/rng.ts';
import { startBattle } from '../../../shared/games/towers/battle.ts';
import { playTick } from '../../../shared/games/towers/tick.ts';

const DECKS = [{ cards: [...'93C12456'] }, { cards: [...'C5931246'] }];

export const opening = (rules) => startBattle(DECKS, rules);

/** A tick without chance: draws take the first reserve card, and steps have no jitter. */
export const step = (battle, inputs = []) =>
  playTick(battle, inputs, { ...createRng(FIXED_SEED), int: () => 0 });

export const ONE_EACH = [
  [{ card: '9', row: 13, column: 23 }],
  [{ card: '9', row: 18, column: 46 }],
];
