import type { Outcome } from '../../../shared/engine/game.ts';
import type { Board } from '../../../shared/games/bricks/board.ts';
import type { Kit } from '../../../shared/games/bricks/kit.ts';
import { LEVELS, secondsOf, type Rules } from '../../../shared/games/bricks/rules.ts';
import { clockText } from '../../../shared/text/clock.ts';

/** How long the boss's arrival stays written on the field. */
const WARNING_TICKS = 16;

export const counted = (count: number, one: string, many: string): string =>
  `${count} ${count === 1 ? one : many}`;

export const timeText = (ticks: number): string => clockText(secondsOf(ticks));

export const describeRules = ({ raceTicks, soloTicks, lives }: Rules): string =>
  `${LEVELS} levels and ${counted(lives, 'life', 'lives')}. A race lasts up to ${timeText(raceTicks)}, and a solo game up to ${timeText(soloTicks)}.`;

export const describeKit = (kit: Kit, { widths, shots }: Rules): string =>
  kit === 'reach'
    ? `A paddle ${widths.reach} cells wide instead of ${widths.normal}.`
    : `${counted(shots.ammo, 'special shot', 'special shots')} instead of ${shots.normal}.`;

export function describeOutcome({ winner, reason, scores = [] }: Outcome, tick: number): string {
  if (scores.length === 0) return `after ${timeText(tick)}`;
  const [most, least] = [Math.max(...scores), Math.min(...scores)];
  if (winner === null) return `Both finished on ${most} points.`;
  return reason === 'earlier'
    ? `by clearing level ${LEVELS} first, with ${most} points each`
    : `by ${most} points to ${least}`;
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

/** What is written across a board, if anything. */
export function newsOf({ phase, level, lives, boss, clock }: Board, rules: Rules): string {
  switch (phase) {
    case 'waiting':
      return lives < rules.lives ? `${counted(lives, 'life', 'lives')} left` : `Level ${level}`;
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
