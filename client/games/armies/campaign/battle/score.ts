import {
  bySeat,
  otherSeat,
  SEATS,
  type BySeat,
  type Seat,
} from '../../../../../shared/engine/seat.ts';
import { leaderOf, mostBattles } from '../../../../../shared/games/armies/campaign/rules.ts';
import type { Setup, View } from '../../../../../shared/games/armies/campaign/view.ts';

type Standing = Pick<View, 'battle' | 'wins' | 'results'>;

/** Of the view's battle: null for a draw, and undefined until its deciding round. */
export const winnerOf = ({ battle, results }: Standing): Seat | null | undefined =>
  results[battle - 1];

/** The score as it was when the view's battle began. */
export const winsBefore = (view: Standing): BySeat<number> =>
  bySeat((side) => view.wins[side] - Number(winnerOf(view) === side));

export const isLastBattle = ({ winsNeeded }: Setup, { battle }: Standing): boolean =>
  battle === mostBattles({ wins: winsNeeded });

export type Stakes = { kind: 'deciding' | 'last' } | { kind: 'matchPoint'; side: Seat };

/** Null for a battle that cannot end the campaign. */
export function stakesOf(setup: Setup, view: Standing): Stakes | null {
  const wins = winsBefore(view);
  const [side, other] = SEATS.filter((each) => wins[each] === setup.winsNeeded - 1);
  if (isLastBattle(setup, view)) return { kind: wins[0] === wins[1] ? 'deciding' : 'last' };
  if (other !== undefined) return { kind: 'deciding' };
  return side === undefined ? null : { kind: 'matchPoint', side };
}

/** Null for a drawn campaign, and undefined while it goes on. */
export function campaignWinnerOf(setup: Setup, view: Standing): Seat | null | undefined {
  const isWon = view.wins.includes(setup.winsNeeded);
  const isAtLimit = isLastBattle(setup, view) && winnerOf(view) !== undefined;
  return isWon || isAtLimit ? leaderOf(view.wins) : undefined;
}

/** Keeps a line from breaking after the dash. */
const WORD_JOINER = '\u2060';

/** "2–4", with that side's number first. */
export const scoreFor = (wins: BySeat<number>, side: Seat): string =>
  `${wins[side]}–${WORD_JOINER}${wins[otherSeat(side)]}`;

/** "4–2", with the higher number first. */
export const leaderFirst = (wins: BySeat<number>): string => scoreFor(wins, leaderOf(wins) ?? 0);
