import type { Rng } from '../../../engine/rng.ts';
import { SEATS, type Seat } from '../../../engine/seat.ts';
import type { Battle, Unit } from '../battle.ts';
import { deploy, type Deployment } from '../deploy.ts';
import { columnFor } from '../map.ts';
import { sharedDraws } from './draws.ts';

/** A sort key of a side's new units and cards that does not depend on its seat. */
function orderKeyOf(seat: Seat, deployed: Unit[], { sides }: Battle): string {
  const played = deployed
    .filter((unit) => unit.seat === seat)
    .map(({ arms, row, column }) => [arms.code, row, columnFor(seat, column)]);
  return String([played, sides[seat].hand, sides[seat].reserve]);
}

/** Deploys for both seats without favouring one in random draws or in unit ids. */
export function deployTogether(battle: Battle, inputs: Deployment[][], rng: Rng): void {
  if (inputs.every(({ length }) => length === 0)) return;
  const { nextUnitId: firstId } = battle;
  const alreadyThere = battle.units.length;
  const drawsOf = sharedDraws(rng);
  for (const seat of SEATS) {
    for (const deployment of inputs[seat] ?? []) deploy(battle, seat, deployment, drawsOf(seat));
  }
  const deployed = battle.units.splice(alreadyThere);
  if (orderKeyOf(1, deployed, battle) < orderKeyOf(0, deployed, battle)) {
    deployed.sort((a, b) => b.seat - a.seat);
  }
  battle.units.push(...deployed.map((unit, index) => Object.assign(unit, { id: firstId + index })));
}
