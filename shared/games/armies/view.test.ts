import { expect, test } from 'vitest';
import { createRng, FIXED_SEED } from '../../engine/rng.ts';
import { simulate } from '../../engine/simulation.ts';
import { playRound, startBattle } from './battle.ts';
import { armies } from './game.ts';
import { ITEMS } from './items.ts';
import { BUDGET } from './rules.ts';
import { army, NIKO, OLDO } from './testing/armies.ts';
import { rulesIn, setupOf } from './view.ts';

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

test('a setup lists the custom items that are carried, and is enough to play the battle again', () => {
  expect(setupOf(startBattle([NIKO, OLDO], BUDGET))).toEqual({ armies: [NIKO, OLDO] });

  const custom = (name, att) => ({ name, att, def: 1, slots: 1, range: 2, radius: 1 });
  const [lance, wand] = [custom('Lance', 30), custom('wand', 50)];
  const rules = { items: [lance, wand, custom('unused', 1), ...ITEMS.slice(1)] };
  const battle = startBattle([army('A Lance wand', 'B Lance'), OLDO], rules);
  const setup = setupOf(battle);
  expect(setup.customItems).toEqual([lance, wand]);
  expect(playRound(startBattle(setup.armies, rulesIn(setup)))).toEqual(playRound(battle));
});
