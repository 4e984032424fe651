import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Role } from '../../../shared/games/impostor/tasks.ts';
import { Icon } from '../../ui/Icon.tsx';
import { EMBLEMS } from './art.ts';
import styles from './TaskResult.module.css';

interface TaskResultProps {
  role: Role;
  input: string;
  result: string;
}

/** A task's input and its result. */
export function TaskResult({ role, input, result }: TaskResultProps): ReactNode {
  return (
    <p className={styles.result} data-impostor-role={role}>
      <span className="muted" translate="no">
        {role === 'Rotator' ? `n=${input}` : input}
      </span>
      <span>
        <Icon outline={EMBLEMS[role]} />
        <span className="unseen">
          {' '}
          {t({
            message: 'gives',
            comment: 'Read aloud between a task’s input and its result.',
          })}{' '}
        </span>
        <samp>{result}</samp>
      </span>
    </p>
  );
}
