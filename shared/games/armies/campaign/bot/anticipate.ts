import type { Rng } from '../../../../engine/rng.ts';
import type { Lineup } from '../../search/lineup.ts';
import { bestAnswer, marginAgainst, type Player } from './answer.ts';
import { buySensibly } from './sensible.ts';

const ANSWERS = 5;
const SECOND_GUESSES = 2;
/** Few, so that the guesses differ from each other, as people's armies do. */
const STEPS_PER_GUESS = 180;

/**
 * Armies that the opponent could field next, from their own items and gold and this market: a
 * sensible purchase, answers to my last army, and answers to my answer to theirs.
 */
export function likelyLineups(opponent: Player, me: Player, rng: Rng): Lineup[] {
  const answer = (player: Player, target: Lineup): Lineup =>
    bestAnswer(player, 1, { score: marginAgainst(target), steps: STEPS_PER_GUESS, rng });
  return [
    buySensibly(opponent.last, opponent.supply, rng),
    ...Array.from({ length: ANSWERS }, () => answer(opponent, me.last)),
    ...Array.from({ length: SECOND_GUESSES }, () => answer(opponent, answer(me, opponent.last))),
  ];
}
