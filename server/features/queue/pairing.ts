export interface WaitingPlayer {
  rating: number;
  since: number;
}

const INITIAL_RANGE = 150;
const RANGE_PER_SECOND = 40;

/** How far from their own rating someone who has waited this long will look. */
export const ratingRangeOf = ({ since }: WaitingPlayer, now: number): number =>
  INITIAL_RANGE + (RANGE_PER_SECOND * Math.max(0, now - since)) / 1000;

/** Whoever has waited longest chooses first, and takes the nearest rating within their range. */
export function pairUp<Entry extends WaitingPlayer>(
  entries: Entry[],
  now: number,
): [Entry, Entry][] {
  const waiting = new Set(entries.toSorted((a, b) => a.since - b.since));
  const pairs: [Entry, Entry][] = [];
  for (const player of waiting) {
    waiting.delete(player);
    const gap = (other: Entry): number => Math.abs(other.rating - player.rating);
    let nearest: Entry | undefined;
    for (const other of waiting) if (!nearest || gap(other) < gap(nearest)) nearest = other;
    if (!nearest || gap(nearest) > ratingRangeOf(player, now)) continue;
    waiting.delete(nearest);
    pairs.push([player, nearest]);
  }
  return pairs;
}
