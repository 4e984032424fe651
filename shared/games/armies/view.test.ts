import { expect, test } from 'vitest';
import { createRng, FIXED_SEED } from '../../engine/rng.ts';
import { simulate } from '../../engine/simulation.ts';
import { armies } from './game.ts';

const FRAME_HEAD_BYTES = 4;

test.each(Object.entries(armies.presets))(
  'a %s snapshot takes at most 160 bytes on the wire, on average',
  (_name, rules) => {
    const rng = createRng(FIXED_SEED);
    const sizes = [];
    for (let count = 0; count < 100; count++) {
      const loadouts = [0, 1].map(() =>
        armies.bot.loadout(rules, rng, rng.pick(['easy', 'normal', 'hard'])),
      );
      simulate(armies, { rules, loadouts, seed: FIXED_SEED }, Infinity, (battle) => {
        const event = ['snapshot', 'twelve-chars', battle.tick, battle.view('spectator')];
        sizes.push(FRAME_HEAD_BYTES + `42${JSON.stringify(event)}`.length);
      });
    }
    expect(sizes.reduce((sum, size) => sum + size) / sizes.length).toBeLessThanOrEqual(160);
  },
);
