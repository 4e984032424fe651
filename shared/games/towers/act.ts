import type { Rng } from '../../engine/rng.ts';
import { gainMana, isTower, MOVES, type Battle, type Piece, type Unit } from './battle.ts';
import { heals } from './cards.ts';
import { DANCES } from './rules.ts';
import { bystandersOf, targetOf } from './targets.ts';
import { walk } from './walk.ts';

/** For this many ticks before its strike, a unit is seen to attack. */
const WIND_UP_TICKS = 4;

function strike(actor: Piece, target: Piece, battle: Battle): void {
  const isHeal = !isTower(actor) && heals(actor.arms);
  const reached = isTower(actor) ? [target] : [target, ...bystandersOf(actor, target, battle)];
  for (const piece of reached) {
    const { damage } = actor.arms;
    piece.hp = isHeal ? Math.min(piece.arms.hp, piece.hp + damage) : piece.hp - damage;
    battle.strikes.push([actor.id, piece.id]);
  }
}

function engage(actor: Piece, target: Piece, battle: Battle): void {
  const isClassic = battle.rules.edition === 'classic';
  if (!isClassic && actor.timer === 0) actor.timer = actor.arms.period;
  // A running timer is never 0, so with a custom period of 1 there would be no strike at all.
  const ticksToStrike = actor.timer - Math.max(1, Math.floor(actor.arms.period / 2));
  if (isClassic || ticksToStrike === 0) strike(actor, target, battle);
  if (isTower(actor)) return;

  const facesLeft = target.x < actor.column;
  if (isClassic || (ticksToStrike >= 1 && ticksToStrike <= WIND_UP_TICKS)) {
    actor.move = facesLeft ? MOVES.attackLeft : MOVES.attackRight;
  } else actor.move = facesLeft ? MOVES.standLeft : MOVES.standRight;
}

function dance(dancer: Unit, battle: Battle, rng: Rng): void {
  const { everyActions, hp, mana } = DANCES[battle.rules.edition];
  dancer.actions += 1;
  if (dancer.actions % everyActions === 0) {
    dancer.hp -= hp;
    gainMana(battle.sides[dancer.seat], mana);
  }
  walk(dancer, battle, rng);
}

export function act(actor: Piece, battle: Battle, rng: Rng): void {
  if (!isTower(actor) && actor.arms.behaviour === 'dancer') {
    dance(actor, battle, rng);
    return;
  }
  if (actor.timer > 0) actor.timer -= 1;
  const target = targetOf(actor, battle);
  if (target) engage(actor, target, battle);
  else if (!isTower(actor)) walk(actor, battle, rng);
}
