import { compareKeys } from '../../../../shared/tournaments/compare-keys.ts';
import type { EntrantId } from '../../../store/tournament-record.ts';

/** An entrant of a continuous event who is waiting for an opponent, or resting before that. */
export interface Candidate {
  id: EntrantId;
  isBot: boolean;
  points: number;
  /** When their rest ends, or ended. */
  freeAt: number;
  /** From their last pairing until `freeAt`. */
  lastMatchMs: number;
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

const isFresh = (pair: Pair): boolean => meetingsInARow(pair) === 0;

/** The gap in points. Each earlier meeting adds one, so that opponents vary. */
const distance = ([a, b]: Pair): number =>
  Math.abs(a.points - b.points) + a.opponents.filter((id) => id === b.id).length;

/** The item whose costs are lowest, where the first cost that differs decides. */
function cheapest<T>(items: T[], costsOf: (item: T) => number[]): T | undefined {
  let best: { item: T; costs: number[] } | undefined;
  for (const item of items) {
    const costs = costsOf(item);
    if (!best || compareKeys(costs, best.costs) < 0) best = { item, costs };
  }
  return best?.item;
}

/** Adds two who have just met. If they can, they swap opponents with another pair instead. */
function addRematch(pairs: Pair[], [a, b]: Pair): Pair[] {
  const swaps = pairs.flatMap((pair) => {
    const swap = (c: Candidate, d: Candidate): { pair: Pair; swapped: Pair[] } => ({
      pair,
      swapped: [
        [c, a],
        [d, b],
      ],
    });
    return [swap(pair[0], pair[1]), swap(pair[1], pair[0])];
  });
  const best = cheapest(
    swaps.filter(({ swapped }) => swapped.every(isFresh)),
    ({ swapped }) => [swapped.reduce((sum, pair) => sum + distance(pair), 0)],
  );
  return best
    ? [...pairs.filter((pair) => pair !== best.pair), ...best.swapped]
    : [...pairs, [a, b]];
}

/** Lets each in turn choose from those behind them in the queue. */
function chooseInTurn(
  candidates: Candidate[],
  patienceMs: number,
  isAllowed: (pair: Pair) => boolean,
): Pair[] {
  const queue = [...candidates];
  const pairs: Pair[] = [];
  for (const chooser of candidates) {
    if (queue[0] !== chooser) continue;
    queue.shift();
    const opponent = cheapest(
      queue.filter((other) => isAllowed([chooser, other])),
      (other) => [
        meetingsInARow([chooser, other]),
        Math.max(0, other.freeAt - chooser.freeAt - patienceMs),
        Number(other.isBot),
        distance([chooser, other]),
      ],
    );
    if (!opponent) continue;
    queue.splice(queue.indexOf(opponent), 1);
    pairs.push([chooser, opponent]);
  }
  return pairs;
}

/**
 * Chooses an opponent for as many as it can. People choose before house bots, and whoever has
 * waited longest chooses first. They wait up to `patienceMs` for someone nearer their score.
 * Rematches are only for those who are left over.
 */
export function choosePairs(candidates: Candidate[], patienceMs: number): Pair[] {
  const queue = candidates.toSorted(
    (a, b) => Number(a.isBot) - Number(b.isBot) || a.freeAt - b.freeAt,
  );
  const pairs = chooseInTurn(queue, patienceMs, isFresh);
  const paired = new Set(pairs.flat());
  const leftOver = queue.filter((each) => !paired.has(each));
  return chooseInTurn(leftOver, patienceMs, () => true).reduce(addRematch, pairs);
}
