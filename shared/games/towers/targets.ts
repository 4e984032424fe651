import { isTower, type Battle, type Piece, type Tower, type Unit } from './battle.ts';
import { heals } from './cards.ts';
import { isTopLane, RIVER_COLUMNS, type Position } from './map.ts';
import { SPLASH_RADIUS } from './rules.ts';

const squared = (rows: number, columns: number): number => rows * rows + columns * columns;

const squaredDistance = (from: Position, to: Position): number =>
  squared(to.y - from.y, to.x - from.x);

/** Where a piece aims from. The corner of its cell gives player 2 the longer reach. */
const originOf = (actor: Piece, { rules }: Battle): Position =>
  rules.edition === 'fair' ? { y: actor.y, x: actor.x } : { y: actor.row, x: actor.column };

function isCandidate(actor: Piece, other: Piece, { rules }: Battle): boolean {
  if (isTower(actor)) return other.seat !== actor.seat && !isTower(other);
  if (heals(actor.arms)) {
    const isWoundedFriend = other.seat === actor.seat && other.hp < other.arms.hp;
    return isWoundedFriend && !isTower(other) && (other !== actor || rules.edition !== 'classic');
  }
  return other.seat !== actor.seat && (isTower(other) || actor.arms.behaviour !== 'siege');
}

/** A classic tower covers its own half, and a side tower only its lane of that. */
function covers({ seat, site }: Tower, unit: Piece): boolean {
  const isOnOwnHalf = seat === 0 ? unit.column < RIVER_COLUMNS[0] : unit.column > RIVER_COLUMNS[1];
  return isOnOwnHalf && (site.place === 'main' || isTopLane(unit) === (site.place === 'top'));
}

/** The nearest candidate in range, or under classic rules the first. */
export function targetOf(actor: Piece, battle: Battle): Piece | undefined {
  const isClassic = battle.rules.edition === 'classic';
  const coversHalf = isClassic && isTower(actor);
  const origin = originOf(actor, battle);
  let nearest: Piece | undefined;
  let limit = actor.arms.range * actor.arms.range;
  for (const pieces of isTower(actor) ? [battle.units] : [battle.towers, battle.units]) {
    for (const other of pieces) {
      const distance = squaredDistance(origin, other);
      const isReached = coversHalf ? covers(actor, other) : distance < limit;
      if (!isReached || !isCandidate(actor, other, battle)) continue;
      if (isClassic) return other;
      nearest = other;
      limit = distance;
    }
  }
  return nearest;
}

/** The units that a splash or an aura reaches in addition to its target. */
export function extraTargetsOf(actor: Unit, target: Piece, battle: Battle): Unit[] {
  const { behaviour, range } = actor.arms;
  if (behaviour !== 'aura' && behaviour !== 'splash') return [];
  const isReached = (other: Unit): boolean =>
    behaviour === 'aura'
      ? squaredDistance(originOf(actor, battle), other) < range * range
      : squaredDistance(target, other) < SPLASH_RADIUS * SPLASH_RADIUS;
  return battle.units.filter(
    (other) => other !== target && isCandidate(actor, other, battle) && isReached(other),
  );
}
