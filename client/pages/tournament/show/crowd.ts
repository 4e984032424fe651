import { plural } from '@lingui/core/macro';
import type { Pairing } from '../../../../shared/protocol/tournament.ts';

/** Each side's share of the picks in whole percent, adding up to 100. Null without picks. */
export function crowdShares({ picks = [0, 0] }: Pick<Pairing, 'picks'>): [number, number] | null {
  const [first, second] = picks;
  if (first + second === 0) return null;
  // A side that someone picked never shows 0%.
  const [least, most] = [first > 0 ? 1 : 0, second > 0 ? 99 : 100];
  const share = Math.min(most, Math.max(least, Math.round((100 * first) / (first + second))));
  return [share, 100 - share];
}

export function pickCountText({ picks: [first, second] = [0, 0] }: Pairing): string {
  const picks = first + second;
  return plural(picks, { one: '# pick', other: '# picks' });
}
