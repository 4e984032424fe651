import { createRng, FIXED_SEED } from '../../../../engine/rng.ts';
import { otherSeat, type Seat } from '../../../../engine/seat.ts';
import type { Army } from '../../army.ts';
import { fighterOf } from '../../battle.ts';
import { fewestChanges } from '../../coach/advice.ts';
import { UNIT_NAMES } from '../../names.ts';
import { forecast } from '../../search/forecast.ts';
import { lineupOf, type Lineup } from '../../search/lineup.ts';
import { bestAnswer, marginAgainst } from '../bot/answer.ts';
import { nameUnits } from '../bot/names.ts';
import { buySensibly } from '../bot/sensible.ts';
import { canAfford, supplyOf } from '../bot/supply.ts';
import type { Resources } from '../market.ts';
import type { Rules } from '../rules.ts';
import type { FoughtBattle } from './history.ts';

/** An army that a player could have afforded for a battle, and that wins it. */
export interface WhatIf {
  battle: number;
  army: Army;
  rounds: number;
}

const RESTARTS = 8;
const CLIMBS = 6;
const STEPS_PER_RESTART = 6000;

function anyWinner(resources: Resources, target: Lineup, rules: Rules): Lineup | null {
  const rng = createRng(FIXED_SEED);
  const search = { score: marginAgainst(target), steps: STEPS_PER_RESTART, rng };
  // It starts from owned items alone, so that all the gold is there to spend in another way.
  const last = buySensibly([], supplyOf({ ...resources, market: [] }, rules), rng);
  const player = { last, supply: supplyOf(resources, rules) };
  for (let count = 0; count < RESTARTS; count++) {
    const found = bestAnswer(player, CLIMBS, search);
    if (search.score(found) > 0) return found;
  }
  return null;
}

/** As close to the army that was fielded as the search can get. Null if it finds none that wins. */
export function whatIfIn(battle: FoughtBattle, seat: Seat, rules: Rules): WhatIf | null {
  const { units } = battle.armies[seat];
  const opponent = battle.armies[otherSeat(seat)];
  const fielded = units.map((unit, index) => fighterOf(unit, index, rules));
  const target = lineupOf(opponent, rules);
  const supply = supplyOf(battle.resources[seat], rules);
  const goal = { target, usable: supply.items, isLegal: (each: Lineup) => canAfford(each, supply) };

  // If no army at all is found, a deep search for small changes would waste time.
  const distant = anyWinner(battle.resources[seat], target, rules);
  const lineup = fewestChanges(fielded, goal, distant ? undefined : 2)?.roster ?? distant;
  if (!lineup) return null;
  const spareNames = UNIT_NAMES.filter((name) =>
    opponent.units.every((unit) => unit.name !== name),
  );
  return {
    battle: battle.number,
    army: nameUnits(lineup, units, spareNames),
    rounds: forecast(lineup, target).rounds,
  };
}

/** For the first of these battles that the seat could have won. */
export function findWhatIf(battles: FoughtBattle[], seat: Seat, rules: Rules): WhatIf | null {
  for (const battle of battles) {
    const whatIf = whatIfIn(battle, seat, rules);
    if (whatIf) return whatIf;
  }
  return null;
}
