import type { Army } from '../../../../../shared/games/armies/army.ts';
import type { Held } from '../../builder/market/moves.ts';
import { unitAt } from '../../builder/use-equipping.ts';

export interface GuideStep {
  text: string;
  /** A selector for what to tap. */
  target: string;
}

/** What somebody who has never played should do next, or null if there is no one answer. */
export function nextStep({ units }: Army, held: Held | null): GuideStep | null {
  if (units.length > 0)
    return held ? null : { text: 'Ready? Tap Fight.', target: '[data-part="fight"]' };
  return held?.item
    ? { text: 'Now tap the + to give it to a new unit.', target: unitAt(0) }
    : { text: 'Tap an item in the market below.', target: '[data-part="stalls"] button' };
}
