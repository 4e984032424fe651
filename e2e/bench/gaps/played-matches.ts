// Finished battles for the benchmark, played by the real rules without a server.
import { MAX_INPUTS_PER_TICK } from '../../../server/lib/limits.ts';
import { resolveRules } from '../../../shared/engine/catalogue.ts';
import { FIXED_SEED } from '../../../shared/engine/rng.ts';
import { SEATS } from '../../../shared/engine/seat.ts';
import { Simulation } from '../../../shared/engine/simulation.ts';
import { armies } from '../../../shared/games/armies/game.ts';
import { towers } from '../../../shared/games/towers/game.ts';
import { ZONES } from '../../../shared/games/towers/map.ts';
import { FAIR, MAX_OVERTIME_SECONDS, MAX_SECONDS } from '../../../shared/games/towers/rules.ts';
import { valueOf } from '../../../shared/testing/results.ts';

/** `inputsPerTick` says how many cards a seat tries to play. */
function play(game, choice, rng, inputsPerTick = () => 0) {
  const rules = valueOf(resolveRules(game, choice));
  const loadouts = SEATS.map(() => game.bot.loadout(rules.values, rng, 'normal'));
  const battle = new Simulation(game, { rules: rules.values, loadouts, seed: FIXED_SEED });
  const deployment = (seat) => ({
    card: rng.pick(battle.view(seat).sides[seat].hand),
    row: rng.int(...ZONES[seat].rows),
    column: rng.int(...ZONES[seat].columns),
  });
  const played = [];
  let seq = 0;
  while (!battle.outcome()) {
    const moves = SEATS.map((seat) =>
      Array.from({ length: inputsPerTick() }, () => deployment(seat)),
    );
    battle.step(moves);
    const inputs = SEATS.flatMap((seat) => moves[seat].map((input) => [seat, ++seq, input]));
    if (inputs.length > 0) played.push({ tick: battle.tick, inputs });
  }
  const end = { seed: FIXED_SEED, tick: battle.tick, outcome: battle.outcome() };
  return { game, rules, loadouts, played, end };
}

/** No tower falls, so the match takes all of its time. */
const LONGEST = {
  preset: 'fair',
  seconds: MAX_SECONDS,
  overtimeSeconds: MAX_OVERTIME_SECONDS,
  towers: {
    side: { ...FAIR.towers.side, hp: 100_000 },
    main: { ...FAIR.towers.main, hp: 100_000 },
  },
};

/** No unit dies, each costs the least, and each looks for targets all over the map in every tick. */
const harmless = (arms) => ({ ...arms, hp: 100_000, damage: 0, range: 60, period: 1 });
const CROWDED = {
  ...LONGEST,
  startMana: 10,
  cards: FAIR.cards.map((card) => ({ ...harmless(card), cost: 1, behaviour: 'splash' })),
  towers: { side: harmless(FAIR.towers.side), main: harmless(FAIR.towers.main) },
};

export const armiesBattle = (rng) => play(armies, 'budget', rng);

/** Each player tries a card about once a second. */
export const longBattle = (rng) => play(towers, LONGEST, rng, () => Number(rng.int(1, 10) === 1));

/** The most units, ticks and inputs that the rules and limits allow. */
export const crowdedBattle = (rng) => play(towers, CROWDED, rng, () => MAX_INPUTS_PER_TICK);
