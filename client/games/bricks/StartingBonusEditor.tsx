import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useId, type ReactNode } from 'react';
import { KITS, type Loadout } from '../../../shared/games/bricks/kit.ts';
import type { Rules } from '../../../shared/games/bricks/rules.ts';
import { Glyph, Icon } from '../../ui/Icon.tsx';
import type { EditorProps } from '../game-client.ts';
import { KIT_DISPLAY } from './art.ts';
import { sampleBoard } from './sample-board.ts';
import { BoardPreview } from './BoardPreview.tsx';
import { describeKit } from './text.ts';
import styles from './StartingBonusEditor.module.css';

export function StartingBonusEditor({
  rules,
  draft,
  onChange,
  title,
  tools,
}: EditorProps<Rules, Loadout>): ReactNode {
  const group = useId();
  return (
    <section className={clsx('stack', styles.editor)} aria-label={title}>
      <div className="page-head">
        <h2>{title}</h2>
        <div className="row">{tools}</div>
      </div>
      <div className={styles.options} role="radiogroup" aria-label={t`Starting bonus`}>
        {KITS.map((kit) => (
          <label
            key={kit}
            className={clsx('button', styles.option)}
            data-chosen={kit === draft.kit}
          >
            <input
              type="radio"
              name={group}
              checked={kit === draft.kit}
              onChange={() => onChange({ kit })}
            />
            <BoardPreview board={sampleBoard(kit, rules)} />
            <span className={styles.description}>
              <strong>
                <Icon outline={KIT_DISPLAY[kit].icon} /> {KIT_DISPLAY[kit].name}
                {kit === draft.kit && <Glyph name="check" />}
              </strong>{' '}
              {describeKit(kit, rules)}
            </span>
          </label>
        ))}
      </div>
      <p className={clsx('muted', styles.help)}>
        {t`Steer with a finger, the mouse or the arrow keys. Space launches the ball, and E fires a special shot. A starting bonus applies only in a race.`}
      </p>
    </section>
  );
}
