import type { EntrantId } from '../../../store/tournament-record.ts';

/** An entrant of a continuous event who is waiting for an opponent, or resting before that. */
export interface Candidate {
  id: EntrantId;
  isBot: boolean;
  points: number;
  /** When their rest ends, or ended. */
  freeAt: number;
  /** Everyone they have met, oldest first. */
  opponents: (EntrantId | null)[];
}

export type Pair = [Candidate, Candidate];

/** How many of this person's latest matches were against `other`. A house bot does not mind. */
const runAgainst = ({ isBot, opponents }: Candidate, other: Candidate): number =>
  isBot ? 0 : opponents.length - 1 - opponents.findLastIndex((id) => id !== other.id);

/** How many times in a row the two have just met. Above 0, to pair them is a rematch. */
export const meetingsInARow = ([a, b]: Pair): number =>
  Math.max(runAgainst(a, b), runAgainst(b, a));

/** The gap in points. Each earlier meeting adds one, so that opponents vary. */
const distance = ([a, b]: Pair): number =>
  Math.abs(a.points - b.points) + a.opponents.filter((id) => id === b.id).length;

/** The item whose costs are lowest, where the first cost that differs decides. */
function cheapest<T>(items: T[], costsOf: (item: T) => number[]): T | undefined {
  let best: { item: T; costs: number[] } | undefined;
  for (const item of items) {
    const costs = costsOf(item);
    const difference = costs.map((cost, index) => cost - (best?.costs[index] ?? 0)).find(Boolean);
    if (!best || (difference ?? 0) < 0) best = { item, costs };
  }
  return best?.item;
}

/** The last two in the queue may have just met. If so, they swap opponents with another pair. */
function avoidRematch(pairs: Pair[], rematch: Pair): Pair[] {
  const [a, b] = rematch;
  const swaps = pairs
    .filter((pair) => pair !== rematch)
    .flatMap((pair) =>
      [pair, pair.toReversed() as Pair].map(([c, d]) => ({
        pair,
        swapped: [[c, a] satisfies Pair, [d, b] satisfies Pair],
      })),
    )
    .filter(({ swapped }) => swapped.every((pair) => meetingsInARow(pair) === 0));
  const best = cheapest(swaps, ({ swapped }) => [
    swapped.reduce((sum, pair) => sum + distance(pair), 0),
  ]);
  if (!best) return pairs;
  return [...pairs.filter((pair) => pair !== rematch && pair !== best.pair), ...best.swapped];
}

/**
 * Chooses an opponent for as many as it can. People choose before house bots, and whoever has
 * waited longest chooses first. They wait up to `patienceMs` for someone nearer their score.
 */
export function choosePairs(candidates: Candidate[], patienceMs: number): Pair[] {
  const queue = candidates.toSorted(
    (a, b) => Number(a.isBot) - Number(b.isBot) || a.freeAt - b.freeAt,
  );
  const pairs: Pair[] = [];
  for (let first = queue.shift(); first; first = queue.shift()) {
    const chooser = first;
    const opponent = cheapest(queue, (other) => [
      meetingsInARow([chooser, other]),
      Math.max(0, other.freeAt - chooser.freeAt - patienceMs),
      Number(other.isBot),
      distance([chooser, other]),
    ]);
    if (!opponent) break;
    queue.splice(queue.indexOf(opponent), 1);
    pairs.push([chooser, opponent]);
  }
  return pairs
    .filter((pair) => meetingsInARow(pair) > 0)
    .reduce((all, rematch) => (all.includes(rematch) ? avoidRematch(all, rematch) : all), pairs);
}
