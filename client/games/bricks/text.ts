import { plural, t } from '@lingui/core/macro';
import type { Outcome } from '../../../shared/engine/game.ts';
import { otherSeat } from '../../../shared/engine/seat.ts';
import type { Board } from '../../../shared/games/bricks/board.ts';
import { hasBossLanded } from '../../../shared/games/bricks/boss.ts';
import type { Kit } from '../../../shared/games/bricks/kit.ts';
import { LEVELS, secondsOf, type Rules } from '../../../shared/games/bricks/rules.ts';
import type { View } from '../../../shared/games/bricks/view.ts';
import { clockText } from '../../../shared/text/clock.ts';
import { formatNumber } from '../../i18n/format.ts';

/** How long the banner announces the boss's arrival. */
const WARNING_TICKS = 16;

export const timeText = (ticks: number): string => clockText(secondsOf(ticks));

export const livesText = (lives: number): string =>
  plural(lives, { one: '# life', other: '# lives' });

export const describeRules = ({ raceTicks, soloTicks, lives }: Rules): string =>
  t`${{ levels: LEVELS }} levels and ${plural(lives, { one: '# life', other: '# lives' })}. A race lasts up to ${{ raceTime: timeText(raceTicks) }}, and a solo game up to ${{ soloTime: timeText(soloTicks) }}.`;

export function describeKit(kit: Kit, { widths, shots: { ammo: shots, normal } }: Rules): string {
  return kit === 'reach'
    ? t`A paddle ${{ width: widths.reach }} cells wide instead of ${{ normal: widths.normal }}.`
    : t`${plural(shots, { one: '# special shot', other: '# special shots' })} instead of ${normal}.`;
}

/** `battle` is the final state, which shows why the losing board stopped. */
export function describeOutcome(
  { winner, reason, scores = [] }: Outcome,
  tick: number,
  battle: { view: View },
): string {
  if (scores.length === 0) return t`It ended after ${{ time: timeText(tick) }}.`;
  const points = Math.max(...scores);
  if (winner === null) {
    return reason === 'time'
      ? t`Both had ${plural(points, { one: '# point', other: '# points' })} when time ran out.`
      : t`Both finished on ${plural(points, { one: '# point', other: '# points' })}.`;
  }
  if (reason === 'earlier') {
    return t`With ${plural(points, { one: '# point', other: '# points' })} each, the first to clear level ${{ level: LEVELS }} won.`;
  }
  const loserPoints = formatNumber(Math.min(...scores));
  if (reason === 'time')
    return t`It stood at ${plural(points, { one: '# point', other: '# points' })} to ${loserPoints} when time ran out.`;
  const loser = battle.view.boards[otherSeat(winner)];
  if (loser?.phase !== 'lost')
    return t`It ended ${plural(points, { one: '# point', other: '# points' })} to ${loserPoints}.`;
  return hasBossLanded(loser)
    ? t`It ended ${plural(points, { one: '# point', other: '# points' })} to ${loserPoints}, after the boss landed on the losing board.`
    : t`It ended ${plural(points, { one: '# point', other: '# points' })} to ${loserPoints}, after the losing board ran out of lives.`;
}

export function describeSolo({ reason, details = {} }: Outcome): string {
  const { level = 1, levelTicks = 0 } = details;
  const time = timeText(levelTicks);
  switch (reason) {
    case 'cleared':
      return t`Cleared the last brick ${time} into level ${level}.`;
    case 'boss':
      return t`The boss landed ${time} into level ${level}.`;
    case 'lives':
      return t`Out of lives ${time} into level ${level}.`;
    case 'time':
      return t`Out of time ${time} into level ${level}.`;
    default:
      return t`Quit ${time} into level ${level}.`;
  }
}

/** The message to show over a board, or an empty string. */
export function bannerText({ phase, level, lives, boss, clock }: Board, rules: Rules): string {
  switch (phase) {
    case 'waiting':
      return lives < rules.lives
        ? plural(lives, { one: '# life left', other: '# lives left' })
        : t`Level ${level}`;
    case 'cleared':
      return t`Level ${{ level: level - 1 }} cleared`;
    case 'playing':
      return boss && clock < rules.boss.arrival + WARNING_TICKS ? t`The boss is here` : '';
    case 'lost':
      return lives > 0 ? t`The boss landed` : t`Out of lives`;
    case 'won':
      return t`All levels cleared`;
  }
}
