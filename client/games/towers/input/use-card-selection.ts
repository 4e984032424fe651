import { useState } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import type { CardCode } from '../../../../shared/games/towers/cards.ts';
import { contains, isFree, ZONES, type Cell } from '../../../../shared/games/towers/map.ts';
import { cardOf, type Rules } from '../../../../shared/games/towers/rules.ts';
import type { PlacementOverlay } from '../field/paint-placement.ts';
import { snap } from './prediction.ts';
import type { Deployments } from './use-deployments.ts';

export interface Aim {
  cell: Cell;
  by: 'touch' | 'mouse' | 'keys';
}

/** How many cells away each input device may snap to a legal cell. */
const SNAP_REACH: Record<Aim['by'], number> = { touch: 3, mouse: 1, keys: 0 };

export interface CardSelection {
  seat: Seat;
  chosen: CardCode | null;
  aim: Aim | null;
  overlay: PlacementOverlay;
  choose: (card: CardCode | null) => void;
  aimAt: (aim: Aim | null) => void;
  place: (aim: Aim) => void;
}

/** The selected card and the cell that it is aimed at, for touch, mouse and keyboard alike. */
export function useCardSelection(
  seat: Seat,
  rules: Rules,
  { prediction, pending, deploy }: Deployments,
): CardSelection {
  const [picked, choose] = useState<CardCode | null>(null);
  const [aim, setAim] = useState<Aim | null>(null);
  const { ground, hand } = prediction;
  const chosen = picked && hand.includes(picked) ? picked : null;
  const snappedCell = ({ cell, by }: Aim): Cell => snap(cell, SNAP_REACH[by], seat, ground);

  const place = (at: Aim): void => {
    if (chosen && deploy({ card: chosen, ...snappedCell(at) })) choose(null);
    if (at.by === 'touch') setAim(null);
  };
  const aimAt = (to: Aim | null): void =>
    setAim((before) => (JSON.stringify(before) === JSON.stringify(to) ? before : to));

  const cell = chosen && aim && snappedCell(aim);
  const overlay: PlacementOverlay = {
    seat,
    ground: chosen && ground,
    ghost: cell && {
      card: cardOf(rules, chosen),
      cell,
      isLegal: contains(ZONES[seat], cell) && isFree(ground, cell),
    },
    pending: pending.map((deployment) => ({
      card: cardOf(rules, deployment.card),
      cell: deployment,
    })),
  };
  return { seat, chosen, aim, overlay, choose, aimAt, place };
}
