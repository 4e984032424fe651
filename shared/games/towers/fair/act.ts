import type { Rng } from '../../../engine/rng.ts';
import { aim, applyBlow, dance, engage, isDancer, isHeal, type Blow } from '../act.ts';
import { isTower, type Battle, type Unit } from '../battle.ts';
import { walkTogether } from './walk.ts';

/** Every piece decides from the same field, and only then does anything change. */
export function actTogether(battle: Battle, rng: Rng): void {
  const blows: Blow[] = [];
  const walkers: Unit[] = [];
  for (const actor of [...battle.towers, ...battle.units]) {
    const target = isDancer(actor) ? undefined : aim(actor, battle);
    const blow = target && engage(actor, target, battle);
    if (blow) blows.push(blow);
    if (!target && !isTower(actor)) walkers.push(actor);
  }
  for (const unit of walkers) if (isDancer(unit)) dance(unit, battle);
  // Healing stops at full HP, so its place among the strikes would matter.
  for (const blow of blows) if (!isHeal(blow)) applyBlow(blow, battle);
  for (const blow of blows) if (isHeal(blow)) applyBlow(blow, battle);
  walkTogether(walkers, battle, rng);
}
