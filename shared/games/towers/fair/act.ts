import type { Rng } from '../../../engine/rng.ts';
import { aim, applyBlow, dance, engage, isDancer, isHeal, type Blow } from '../act.ts';
import { isTower, type Battle, type Unit } from '../battle.ts';
import { walkTogether } from './walk.ts';

/** All pieces choose their targets first, and then all effects apply. */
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
  // Healing is capped at full HP, so all strikes land first to make their order irrelevant.
  for (const blow of blows) if (!isHeal(blow)) applyBlow(blow, battle);
  for (const blow of blows) if (isHeal(blow)) applyBlow(blow, battle);
  walkTogether(walkers, battle, rng);
}
