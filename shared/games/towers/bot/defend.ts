import type { Card } from '../cards.ts';
import { isTopLane } from '../map.ts';
import { valueOf, type Lane, type Spot } from './lanes.ts';
import type { Plan, Situation } from './plan.ts';
import type { Style } from './style.ts';
import { fights } from './card-rating.ts';

/** Enemies this far behind the alert depth belong to the same attack. */
const ATTACK_LENGTH = 6;
/** A friend this far past the first attacker still fights it. */
const GUARD_REACH = 3;
const HEAD_START = 7;
const TOWER_DEPTH = 9;

/** The first attacker, if the lane's tower and units need help against it. */
function threatIn({ enemies, friends, homeHealth }: Lane, style: Style): Spot | null {
  const [first] = enemies;
  if (!first || first.depth > style.alertDepth) return null;
  const attackers = enemies.filter(({ depth }) => depth <= style.alertDepth + ATTACK_LENGTH);
  const guards = friends.filter(({ depth }) => depth <= first.depth + GUARD_REACH);
  const tolerated = (style.tolerance * homeHealth) / 100;
  return valueOf(attackers) > valueOf(guards) + tolerated ? first : null;
}

function spotAgainst({ row, depth }: Spot, card: Card, { flanks }: Style): Spot {
  if (!flanks) return { row, depth: Math.max(TOWER_DEPTH, depth - HEAD_START) };
  const inward = isTopLane({ row, column: depth }) ? 1 : -1;
  return { row: row + inward * Math.max(1, Math.ceil(card.range) - 2), depth: depth - 1 };
}

export function planDefence({ mana, hand, lanes }: Situation, style: Style): Plan | null {
  const threat = lanes
    .toSorted((a, b) => valueOf(b.enemies) - valueOf(a.enemies))
    .map((lane) => threatIn(lane, style))
    .find(Boolean);
  const fighters = hand.slice(0, style.choices + 1).filter(fights);
  const card = fighters.find(({ cost }) => cost <= mana) ?? fighters[0];
  return threat && card ? { card, spot: spotAgainst(threat, card, style) } : null;
}
