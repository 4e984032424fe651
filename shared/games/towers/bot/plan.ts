import type { Card } from '../cards.ts';
import type { Lane, Spot } from './lanes.ts';

export interface Situation {
  mana: number;
  /** Best first. */
  hand: Card[];
  lanes: Lane[];
}

/** What the bot wants to play next. If it cannot pay yet, it saves. */
export interface Plan {
  card: Card;
  spot: Spot;
}
