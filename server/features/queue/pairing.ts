export interface Seeker {
  rating: number;
  since: number;
}

const FIRST_REACH = 150;
const REACH_PER_SECOND = 40;

/** How far from their own rating someone who has waited this long will look. */
export const reachOf = ({ since }: Seeker, now: number): number =>
  FIRST_REACH + (REACH_PER_SECOND * Math.max(0, now - since)) / 1000;

/** Whoever has waited longest chooses first, and takes the nearest rating within reach. */
export function pairUp<Entry extends Seeker>(entries: Entry[], now: number): [Entry, Entry][] {
  const waiting = new Set(entries.toSorted((a, b) => a.since - b.since));
  const pairs: [Entry, Entry][] = [];
  for (const seeker of waiting) {
    waiting.delete(seeker);
    const gap = (other: Entry): number => Math.abs(other.rating - seeker.rating);
    let nearest: Entry | undefined;
    for (const other of waiting) if (!nearest || gap(other) < gap(nearest)) nearest = other;
    if (!nearest || gap(nearest) > reachOf(seeker, now)) continue;
    waiting.delete(nearest);
    pairs.push([seeker, nearest]);
  }
  return pairs;
}
