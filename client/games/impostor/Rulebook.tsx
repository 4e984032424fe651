import { plural, t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import footsteps from 'game-icon:footsteps';
import hood from 'game-icon:hooded-assassin';
import laurels from 'game-icon:laurels-trophy';
import cog from 'game-icon:cog';
import type { ReactNode } from 'react';
import { BOARD_SIZE } from '../../../shared/games/impostor/grid.ts';
import { DUEL, MAX_ROUTE_POINTS } from '../../../shared/games/impostor/rules.ts';
import { inputOf, resultOf, type Task } from '../../../shared/games/impostor/tasks.ts';
import { Chapters } from '../../ui/Chapters.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { EMBLEMS } from './art.ts';
import { firstPlan } from './editor/drafts.ts';
import { TaskResult } from './TaskResult.tsx';
import { ExamplePlan } from './ExamplePlan.tsx';
import { roleName } from './names.ts';
import styles from './Rulebook.module.css';

const PLAN = firstPlan(DUEL);
const { crewStep, impostorStep, killRange, cycles } = DUEL;

const CHAPTERS = [
  {
    title: t`Draw five loops`,
    icon: footsteps,
    text: t`In secret, give four crewmates and one impostor a route of up to ${{ stops: MAX_ROUTE_POINTS }} stops on the ${{ size: BOARD_SIZE }} × ${{ size: BOARD_SIZE }} board. Everybody moves on by one stop each cycle, round and round. A crewmate’s step is at most ${crewStep} cells and the impostor’s ${impostorStep}, counted across plus down. That includes the step back to the start.`,
  },
  {
    title: t`Work at stations`,
    icon: cog,
    text: t`A crewmate scores by stopping on a station of its own role, but never on the same one twice running. If two arrive together, only the earlier in the crew scores.`,
  },
  {
    title: t`Hunt the other crew`,
    icon: hood,
    text: t`Your impostor walks on your opponent’s board, and theirs on yours. After the crew has moved and worked, it moves and kills the nearest crewmate within ${plural(killRange, { one: '# cell', other: '# cells' })}; of two as near, the later in the crew. Kills earn nothing, but the dead stop working.`,
  },
  {
    title: t`Most points wins`,
    icon: laurels,
    text: t`The duel ends after ${cycles} cycles, or when both crews are dead. With equal points, more survivors win. Otherwise it is a draw.`,
  },
];

const EXAMPLES: { task: Task; text: string }[] = [
  {
    task: { role: 'Invertor', items: ['1', '2', '3', '4'] },
    text: t`Swaps neighbours in an even list, and reverses an odd one. The inner ring pays fastest, and is easy to patrol.`,
  },
  {
    task: { role: 'Rotator', size: 3 },
    text: t`Turns a numbered grid a quarter clockwise. The corners are slower and safer.`,
  },
  {
    task: { role: 'Decoder', code: '12_5_30' },
    text: t`Adds up the numbers in a string. The rim pays most for a task, after the longest walk.`,
  },
];

const pointsText = (points: number): string =>
  plural(points, { one: '# point', other: '# points' });

export default function Rulebook(): ReactNode {
  return (
    <div className={clsx('stack', styles.rulebook)}>
      <div className={styles.introduction}>
        <ExamplePlan plan={PLAN} rules={DUEL} />
        <div className="stack">
          <Chapters chapters={CHAPTERS} />
        </div>
      </div>
      <h2>{t`Roles`}</h2>
      <p className="muted">{t`A task’s input is random, and never changes its points.`}</p>
      <div className={styles.roles}>
        {EXAMPLES.map(({ task, text }) => (
          <section key={task.role} className="panel stack" data-impostor-role={task.role}>
            <h3 className="row">
              <Icon outline={EMBLEMS[task.role]} /> {roleName(task.role)} ·{' '}
              {pointsText(DUEL.stations[task.role].points)}
            </h3>
            <p>{text}</p>
            <TaskResult role={task.role} input={inputOf(task)} result={resultOf(task)} />
          </section>
        ))}
      </div>
    </div>
  );
}
