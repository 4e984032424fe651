import type { Seat } from '../../engine/seat.ts';
import type { Army } from './army.ts';
import { CLASSIC, type Rules } from './rules.ts';
import { forecast } from './search/forecast.ts';
import { lineupOf } from './search/lineup.ts';

export interface Verdict {
  /** Null for a draw. */
  winner: Seat | null;
  rounds: number;
}

/** How a battle of two legal armies ends, without playing it round by round. */
export function fight(first: Army, second: Army, rules: Rules = CLASSIC): Verdict {
  const { margin, rounds } = forecast(lineupOf(first, rules), lineupOf(second, rules));
  return { winner: margin === 0 ? null : margin > 0 ? 0 : 1, rounds };
}
