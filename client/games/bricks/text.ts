import type { Outcome } from '../../../shared/engine/game.ts';
import { otherSeat } from '../../../shared/engine/seat.ts';
import type { Board } from '../../../shared/games/bricks/board.ts';
import { hasBossLanded } from '../../../shared/games/bricks/boss.ts';
import type { Kit } from '../../../shared/games/bricks/kit.ts';
import { LEVELS, secondsOf, type Rules } from '../../../shared/games/bricks/rules.ts';
import type { View } from '../../../shared/games/bricks/view.ts';
import { clockText } from '../../../shared/text/clock.ts';
import { plural } from '../../ui/text.ts';

/** How long the banner announces the boss's arrival. */
const WARNING_TICKS = 16;

export const timeText = (ticks: number): string => clockText(secondsOf(ticks));

export const describeRules = ({ raceTicks, soloTicks, lives }: Rules): string =>
  `${LEVELS} levels and ${plural(lives, 'life', 'lives')}. A race lasts up to ${timeText(raceTicks)}, and a solo game up to ${timeText(soloTicks)}.`;

export const describeKit = (kit: Kit, { widths, shots }: Rules): string =>
  kit === 'reach'
    ? `A paddle ${widths.reach} cells wide instead of ${widths.normal}.`
    : `${plural(shots.ammo, 'special shot')} instead of ${shots.normal}.`;

/** `battle` is the final state, which shows why the losing board stopped. */
export function describeOutcome(
  { winner, reason, scores = [] }: Outcome,
  tick: number,
  battle: { view: View },
): string {
  if (scores.length === 0) return `after ${timeText(tick)}`;
  const [most, least] = [plural(Math.max(...scores), 'point'), Math.min(...scores)];
  if (winner === null)
    return reason === 'time' ? `Both had ${most} when time ran out.` : `Both finished on ${most}.`;
  if (reason === 'earlier') return `by clearing level ${LEVELS} first, with ${most} each`;
  if (reason === 'time') return `by ${most} to ${least} when time ran out`;
  const loser = battle.view.boards[otherSeat(winner)];
  if (loser?.phase !== 'lost') return `by ${most} to ${least}`;
  return hasBossLanded(loser)
    ? `by ${most} to ${least}, after the boss landed on the losing board`
    : `by ${most} to ${least}, after the losing board ran out of lives`;
}

const SOLO_ENDINGS: Partial<Record<string, string>> = {
  cleared: 'Cleared the last brick',
  boss: 'The boss landed',
  lives: 'Out of lives',
  time: 'Out of time',
};

export function describeSolo({ reason, details = {} }: Outcome): string {
  const { level = 1, levelTicks = 0 } = details;
  return `${SOLO_ENDINGS[reason] ?? 'Quit'} ${timeText(levelTicks)} into level ${level}.`;
}

/** The message to show over a board, or an empty string. */
export function bannerText({ phase, level, lives, boss, clock }: Board, rules: Rules): string {
  switch (phase) {
    case 'waiting':
      return lives < rules.lives ? `${plural(lives, 'life', 'lives')} left` : `Level ${level}`;
    case 'cleared':
      return `Level ${level - 1} cleared`;
    case 'playing':
      return boss && clock < rules.boss.arrival + WARNING_TICKS ? 'The boss is here' : '';
    case 'lost':
      return lives > 0 ? 'The boss landed' : 'Out of lives';
    case 'won':
      return 'All levels cleared';
  }
}
