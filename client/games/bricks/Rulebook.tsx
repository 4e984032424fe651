import { t } from '@lingui/core/macro';
import wall from 'game-icon:brick-wall';
import flag from 'game-icon:checkered-flag';
import heart from 'game-icon:hearts';
import cup from 'game-icon:laurels-trophy';
import pill from 'game-icon:pill';
import pointer from 'game-icon:pointing';
import saucer from 'game-icon:ufo';
import type { ReactNode } from 'react';
import {
  LAUNCH_TICK,
  LEVELS,
  MAX_BALLS,
  secondsOf,
  STANDARD,
} from '../../../shared/games/bricks/rules.ts';
import { formatList } from '../../i18n/format.ts';
import { Chapters } from '../../ui/Chapters.tsx';
import { KIT_DISPLAY } from './art.ts';
import { livesText, timeText } from './text.ts';
import styles from './Rulebook.module.css';

const { points, lives, drops, wideTicks, boss, bonus, widths, shots, raceTicks, soloTicks } =
  STANDARD;

const CHAPTERS = [
  {
    title: t`Break the spiral`,
    icon: wall,
    text: t`Every brick carries a letter of your name and breaks at one hit. Clear them all to reach the next of ${{ levels: LEVELS }} levels, where the ball is faster. By level, a brick is worth ${{ points: formatList(points.map(String), { style: 'narrow' }) }} points.`,
  },
  {
    title: t`Steer`,
    icon: pointer,
    text: t`Move the paddle with a finger, the mouse, the arrow keys or A and D. The nearer its end the ball lands, the wider the angle at which it leaves. Q quits.`,
  },
  {
    title: livesText(lives),
    icon: heart,
    text: t`Losing your last ball costs a life. The next one waits on the paddle until you launch it with Space, a click or the button, or for ${{ seconds: secondsOf(LAUNCH_TICK) }} seconds.`,
  },
  {
    title: t`Catch capsules`,
    icon: pill,
    text: t`Every ${{ ballBricks: drops.balls }} bricks a $ drops, which adds two balls, up to ${{ maxBalls: MAX_BALLS }}. Every ${{ wideBricks: drops.wide }} a W drops too, which widens the paddle for ${{ seconds: secondsOf(wideTicks) }} seconds.`,
  },
  {
    title: t`Stop the boss`,
    icon: saucer,
    text: t`It comes ${{ seconds: secondsOf(boss.arrival) }} seconds into a level, patrols, then falls. Each brick that it crushes costs ${{ penalty: boss.penalty }} points, and if it lands your game is over. One hit destroys it, for ${{ reward: boss.reward }} points and five more balls.`,
  },
  {
    title: t`The special shot`,
    icon: KIT_DISPLAY.ammo.icon,
    text: t`Once in a game, E or the Shoot button fires two more balls from the paddle. Spend it to rush a level, or save it for the boss.`,
  },
  {
    title: t`Race`,
    icon: flag,
    text: t`Two players get equal boards and ${{ time: timeText(raceTicks) }}, and the higher score wins. The first to clear a level earns ${bonus} times its number. A board that has finished loses as soon as it trails. Each secretly picks a starting bonus: Reach, a paddle of ${{ reachWidth: widths.reach }} instead of ${{ normalWidth: widths.normal }}, or Ammo, ${{ shots: shots.ammo }} special shots.`,
  },
  {
    title: t`Solo`,
    icon: cup,
    text: t`Play alone, without a starting bonus, for up to ${{ time: timeText(soloTicks) }}. Every game stays in your history, and the ten best stand in the high-score table. A solo game can be paused.`,
  },
];

export default function Rulebook(): ReactNode {
  return (
    <div className={styles.chapters}>
      <Chapters chapters={CHAPTERS} />
    </div>
  );
}
