import type { Rng } from '../../engine/rng.ts';
import { gainMana, isTower, MOVES, type Battle, type Piece, type Unit } from './battle.ts';
import { heals } from './cards.ts';
import { DANCES } from './rules.ts';
import { extraTargetsOf, targetOf } from './targets.ts';
import { walk } from './walk.ts';

/** For this many ticks before its strike, a unit shows its attack animation. */
const WIND_UP_TICKS = 4;

/** A strike or a heal, before it has any effect. */
export interface Blow {
  actor: Piece;
  reached: Piece[];
}

export const isHeal = ({ actor }: Blow): boolean => !isTower(actor) && heals(actor.arms);

export const isDancer = (piece: Piece): piece is Unit & { arms: { behaviour: 'dancer' } } =>
  !isTower(piece) && piece.arms.behaviour === 'dancer';

export function applyBlow(blow: Blow, battle: Battle): void {
  const { id, arms } = blow.actor;
  for (const piece of blow.reached) {
    piece.hp = isHeal(blow)
      ? Math.min(piece.arms.hp, piece.hp + arms.damage)
      : piece.hp - arms.damage;
    battle.strikes.push([id, piece.id]);
  }
}

/** Runs the actor's timer down, and finds its target. */
export function aim(actor: Piece, battle: Battle): Piece | undefined {
  if (actor.timer > 0) actor.timer -= 1;
  return targetOf(actor, battle);
}

function facesLeft(unit: Unit, target: Piece, { rules }: Battle): boolean {
  if (rules.edition !== 'fair') return target.x < unit.column;
  return target.x === unit.x ? unit.seat === 1 : target.x < unit.x;
}

/** Turns the actor to its target. Returns its blow, if one is due in this tick. */
export function engage(actor: Piece, target: Piece, battle: Battle): Blow | null {
  const isClassic = battle.rules.edition === 'classic';
  if (!isClassic && actor.timer === 0) actor.timer = actor.arms.period;
  // A running timer is never 0, so with a custom period of 1 there would be no strike at all.
  const ticksToStrike = actor.timer - Math.max(1, Math.floor(actor.arms.period / 2));
  const isDue = isClassic || ticksToStrike === 0;
  if (isTower(actor)) return isDue ? { actor, reached: [target] } : null;

  const isLeft = facesLeft(actor, target, battle);
  if (isClassic || (ticksToStrike >= 1 && ticksToStrike <= WIND_UP_TICKS)) {
    actor.move = isLeft ? MOVES.attackLeft : MOVES.attackRight;
  } else actor.move = isLeft ? MOVES.standLeft : MOVES.standRight;
  return isDue ? { actor, reached: [target, ...extraTargetsOf(actor, target, battle)] } : null;
}

export function dance(dancer: Unit, battle: Battle): void {
  const { everyActions, hp, mana } = DANCES[battle.rules.edition];
  dancer.actions += 1;
  if (dancer.actions % everyActions === 0) {
    dancer.hp -= hp;
    gainMana(battle.sides[dancer.seat], mana);
  }
}

/** One piece's turn, whose effects the next piece sees. */
export function act(actor: Piece, battle: Battle, rng: Rng): void {
  if (isDancer(actor)) dance(actor, battle);
  const target = isDancer(actor) ? undefined : aim(actor, battle);
  const blow = target && engage(actor, target, battle);
  if (blow) applyBlow(blow, battle);
  if (!target && !isTower(actor)) walk(actor, battle, rng);
}
