/** The chart follows this many leaders, each on a line of its own height. */
export const LEADERS = 5;

const FIRST_OF_REST = LEADERS + 1;
/** The most lines' height that the lower ranks share. */
const REST_LINES = 3;

export interface RankScale {
  /** How many lines a rank is below first place. */
  depthOf: (rank: number) => number;
  /** The ranks to label. */
  ticks: number[];
}

/** Even near the top, and logarithmic below, so that 400th place does not squash the leaders. */
export function rankScale(worst: number): RankScale {
  const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
  if (worst <= FIRST_OF_REST + REST_LINES)
    return { depthOf: (rank) => rank - 1, ticks: upTo(worst) };
  const share = (rank: number): number =>
    Math.log(rank / FIRST_OF_REST) / Math.log(worst / FIRST_OF_REST);
  return {
    depthOf: (rank) => (rank <= FIRST_OF_REST ? rank - 1 : LEADERS + REST_LINES * share(rank)),
    ticks: [...upTo(FIRST_OF_REST), Math.round(Math.sqrt(worst * FIRST_OF_REST)), worst],
  };
}
