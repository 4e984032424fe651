import type { Outcome } from '../../../../../shared/engine/game.ts';
import type { View } from '../../../../../shared/games/armies/campaign/view.ts';
import type { Chapter } from '../../../game-client.ts';
import { ENDING_MS } from '../../scene/timing.ts';
import { leaderFirst, winnerOf } from './score.ts';

/** The last shield stays this much longer than the end of a single battle takes. */
const LAST_SHIELD_MS = 700;

export function describeTick(_tick: number, { battle, round, market }: View): string {
  if (market) return `Market before battle ${battle + 1}`;
  return round === 0 ? `Battle ${battle}` : `Battle ${battle}, round ${round}`;
}

export function describeOutcome(
  { winner, reason }: Outcome,
  _tick: number,
  { view }: { view: View },
): string {
  const [score, battles] = [leaderFirst(view.wins), view.results.length];
  if (winner === null) return `The score was ${score} at the limit of ${battles} battles.`;
  if (reason === 'limit') return `${score} at the limit of ${battles} battles`;
  // Whoever is left after a resignation may have had fewer wins.
  if (reason !== 'wins')
    return view.market ? `after battle ${view.battle}` : `in battle ${view.battle}`;
  return battles === 1 ? `${score} after one battle` : `${score} after ${battles} battles`;
}

export const resultDelayMs = ({ reason }: Outcome): number =>
  reason === 'wins' || reason === 'limit' ? ENDING_MS + LAST_SHIELD_MS : 0;

export const chapterOf = (view: View): Chapter => ({
  number: view.battle,
  title: `Battle ${view.battle}`,
  winner: winnerOf(view),
});
