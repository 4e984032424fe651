import { at } from '../../engine/at.ts';
import type { ErrorInfo } from '../../engine/result.ts';
import type { Rng } from '../../engine/rng.ts';
import type { Seat } from '../../engine/seat.ts';
import { message } from '../../text/message.ts';
import { MOVES, type Battle, type Side } from './battle.ts';
import type { CardCode } from './cards.ts';
import { contains, isFree, ZONES, type Cell, type Ground } from './map.ts';
import { cardOf, MAX_UNITS, type Rules } from './rules.ts';

/** The only input. Its cell is on the map as it is, not mirrored. */
export interface Deployment extends Cell {
  card: CardCode;
}

/** Returns the first error for a deployment, or null if it is legal. */
export function checkDeployment(
  deployment: Deployment,
  seat: Seat,
  { hand, mana }: Pick<Side, 'hand' | 'mana'>,
  ground: Ground,
  rules: Rules,
): ErrorInfo | null {
  const { cost } = cardOf(rules, deployment.card);
  if (!hand.includes(deployment.card)) {
    return {
      code: 'ERR_NOT_IN_HAND',
      ...message('towers.notInHand', 'that card is not in your hand'),
    };
  }
  if (mana < cost) {
    return {
      code: 'ERR_NO_MANA',
      ...message('towers.noMana', 'that card costs {cost} mana, and you have {mana}', {
        cost,
        mana,
      }),
    };
  }
  if (!contains(ZONES[seat], deployment)) {
    return {
      code: 'ERR_OUT_OF_ZONE',
      ...message('towers.outOfZone', 'you can deploy only on your own half'),
    };
  }
  return isFree(ground, deployment)
    ? null
    : { code: 'ERR_CELL_TAKEN', ...message('towers.cellTaken', 'that spot is not free') };
}

const checkUnitLimit = ({ units }: Battle, seat: Seat): ErrorInfo | null =>
  units.filter((unit) => unit.seat === seat).length < MAX_UNITS
    ? null
    : {
        code: 'ERR_FIELD_FULL',
        ...message('towers.fieldFull', 'you have {count} units on the field already', {
          count: MAX_UNITS,
        }),
      };

export function deploy(
  battle: Battle,
  seat: Seat,
  deployment: Deployment,
  rng: Pick<Rng, 'int'>,
): void {
  const side = battle.sides[seat];
  side.refusal =
    checkDeployment(deployment, seat, side, battle, battle.rules) ?? checkUnitLimit(battle, seat);
  if (side.refusal) return;

  const { card, row, column } = deployment;
  const arms = cardOf(battle.rules, card);
  const drawn = rng.int(0, side.reserve.length - 1);
  side.hand = side.hand.map((code) => (code === card ? at(side.reserve, drawn) : code));
  side.reserve = side.reserve.map((code, index) => (index === drawn ? card : code));
  side.mana -= arms.cost;
  battle.units.push({
    id: battle.nextUnitId++,
    seat,
    row,
    column,
    y: row + 0.5,
    x: column + 0.5,
    hp: arms.hp,
    timer: 0,
    arms,
    actions: 0,
    move: seat === 0 ? MOVES.standRight : MOVES.standLeft,
  });
}
