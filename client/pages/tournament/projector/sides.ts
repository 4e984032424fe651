import type { Pairing } from '../../../../shared/protocol/tournament.ts';

const swapped = <Each>([first, second]: [Each, Each]): [Each, Each] => [second, first];

/** Orders a pairing's sides to match a game in which the players have swapped seats. */
export const withSidesSwapped = (pairing: Pairing): Pairing => ({
  ...pairing,
  sides: swapped(pairing.sides),
  wins: swapped(pairing.wins),
  points: pairing.points && swapped(pairing.points),
  picks: pairing.picks && swapped(pairing.picks),
  live: pairing.live && { ...pairing.live, isSwapped: !pairing.live.isSwapped },
});
