import { useState } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { CardCode } from '../../../../shared/games/towers/cards.ts';
import { contains, isFree, ZONES, type Cell } from '../../../../shared/games/towers/map.ts';
import { cardOf, type Rules } from '../../../../shared/games/towers/rules.ts';
import type { Plans } from '../field/paint-plans.ts';
import { snap } from './outlook.ts';
import type { Orders } from './use-orders.ts';

export interface Aim {
  cell: Cell;
  by: 'touch' | 'mouse' | 'keys';
}

/** By how many cells each may miss. */
const SNAP_REACH: Record<Aim['by'], number> = { touch: 3, mouse: 1, keys: 0 };

export interface Play {
  seat: Seat;
  chosen: CardCode | null;
  aim: Aim | null;
  plans: Plans;
  choose: (card: CardCode | null) => void;
  aimAt: (aim: Aim | null) => void;
  place: (aim: Aim) => void;
}

/** The card in the player's fingers and where it points, whatever device moves it. */
export function usePlay(seat: Seat, rules: Rules, { outlook, pending, give }: Orders): Play {
  const [lifted, choose] = useState<CardCode | null>(null);
  const [aim, setAim] = useState<Aim | null>(null);
  const { ground, hand } = outlook;
  const chosen = lifted && hand.includes(lifted) ? lifted : null;
  const landingOf = ({ cell, by }: Aim): Cell => snap(cell, SNAP_REACH[by], seat, ground);

  const place = (at: Aim): void => {
    if (chosen && give({ card: chosen, ...landingOf(at) })) choose(null);
    if (at.by === 'touch') setAim(null);
  };
  const aimAt = (to: Aim | null): void =>
    setAim((before) => (JSON.stringify(before) === JSON.stringify(to) ? before : to));

  const cell = chosen && aim && landingOf(aim);
  const plans: Plans = {
    seat,
    ground: chosen && ground,
    ghost: cell && {
      card: cardOf(rules, chosen),
      cell,
      isLegal: contains(ZONES[seat], cell) && isFree(ground, cell),
    },
    pending: pending.map((order) => ({ card: cardOf(rules, order.card), cell: order })),
  };
  return { seat, chosen, aim, plans, choose, aimAt, place };
}
