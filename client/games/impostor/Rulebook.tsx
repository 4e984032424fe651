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
import styles from './Rulebook.module.css';

const PLAN = firstPlan(DUEL);

const CHAPTERS = [
  {
    title: 'Draw five loops',
    icon: footsteps,
    text: `In secret, give four crewmates and one impostor a route of up to ${MAX_ROUTE_POINTS} stops on the ${BOARD_SIZE} × ${BOARD_SIZE} board. Everybody moves on by one stop each cycle, round and round. A crewmate’s step is at most ${DUEL.crewStep} cells and the impostor’s ${DUEL.impostorStep}, counted across plus down. That includes the step back to the start.`,
  },
  {
    title: 'Work at stations',
    icon: cog,
    text: 'A crewmate scores by stopping on a station of its own role, but never on the same one twice running. If two arrive together, only the earlier in the crew scores.',
  },
  {
    title: 'Hunt the other crew',
    icon: hood,
    text: `Your impostor walks on your opponent’s board, and theirs on yours. After the crew has moved and worked, it moves and kills the nearest crewmate within ${DUEL.killRange} cell; of two as near, the later in the crew. Kills earn nothing, but the dead stop working.`,
  },
  {
    title: 'Most points wins',
    icon: laurels,
    text: `The duel ends after ${DUEL.cycles} cycles, or when both crews are dead. With equal points, more survivors win. Otherwise it is a draw.`,
  },
];

const EXAMPLES: { task: Task; text: string }[] = [
  {
    task: { role: 'Invertor', items: ['1', '2', '3', '4'] },
    text: 'Swaps neighbours in an even list, and reverses an odd one. The inner ring pays fastest, and is easy to patrol.',
  },
  {
    task: { role: 'Rotator', size: 3 },
    text: 'Turns a numbered grid a quarter clockwise. The corners are slower and safer.',
  },
  {
    task: { role: 'Decoder', code: '12_5_30' },
    text: 'Adds up the numbers in a string. The rim pays most for a task, after the longest walk.',
  },
];

export default function Rulebook(): ReactNode {
  return (
    <div className={clsx('stack', styles.rulebook)}>
      <div className={styles.introduction}>
        <ExamplePlan plan={PLAN} rules={DUEL} />
        <div className="stack">
          <Chapters chapters={CHAPTERS} />
        </div>
      </div>
      <h2>Roles</h2>
      <p className="muted">A task’s input is random, and never changes its points.</p>
      <div className={styles.roles}>
        {EXAMPLES.map(({ task, text }) => (
          <section key={task.role} className="panel stack" data-impostor-role={task.role}>
            <h3 className="row">
              <Icon outline={EMBLEMS[task.role]} /> {task.role} · {DUEL.stations[task.role].points}{' '}
              points
            </h3>
            <p>{text}</p>
            <TaskResult role={task.role} input={inputOf(task)} result={resultOf(task)} />
          </section>
        ))}
      </div>
    </div>
  );
}
