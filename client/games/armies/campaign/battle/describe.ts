import { t } from '@lingui/core/macro';
import type { Outcome } from '../../../../../shared/engine/game.ts';
import type { View } from '../../../../../shared/games/armies/campaign/view.ts';
import type { Chapter } from '../../../game-client.ts';
import { ENDING_MS } from '../../scene/timing.ts';
import { leaderFirst, winnerOf } from './score.ts';

/** The last shield stays this much longer than the end of a single battle takes. */
const LAST_SHIELD_MS = 700;

export function describeTick(_tick: number, { battle, round, market }: View): string {
  if (market) return t`Market before battle ${{ battle: battle + 1 }}`;
  return round === 0 ? t`Battle ${battle}` : t`Battle ${battle}, round ${round}`;
}

export function describeOutcome(
  { winner, reason }: Outcome,
  _tick: number,
  { view }: { view: View },
): string {
  const [score, battles] = [leaderFirst(view.wins), view.results.length];
  if (winner === null || reason === 'limit')
    return t`The score was ${score} at the limit of ${battles} battles.`;
  // Whoever is left after a resignation may have had fewer wins.
  if (reason !== 'wins') {
    const { battle, market } = view;
    return market
      ? t`The campaign ended after battle ${battle}.`
      : t`The campaign ended in battle ${battle}.`;
  }
  return battles === 1
    ? t`The score was ${score} after one battle.`
    : t`The score was ${score} after ${battles} battles.`;
}

export const resultDelayMs = ({ reason }: Outcome): number =>
  reason === 'wins' || reason === 'limit' ? ENDING_MS + LAST_SHIELD_MS : 0;

export const chapterOf = (view: View): Chapter => ({
  number: view.battle,
  title: t`Battle ${{ battle: view.battle }}`,
  winner: winnerOf(view),
});
