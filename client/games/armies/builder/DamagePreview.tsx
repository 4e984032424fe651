import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Seat } from '../../../../shared/engine/seat.ts';
import { isInRange } from '../../../../shared/games/armies/battle.ts';
import { ItemIcon, UnitPicture } from '../figures/pictures.tsx';
import { listItems } from '../item-name.ts';
import type { LineupUnit } from './UnitColumn.tsx';
import styles from './DamagePreview.module.css';

/** Unarmed stand-ins for the enemy, front first. Their names only choose their looks. */
// eslint-disable-next-line lingui/no-unlocalized-strings -- The names are never shown.
const ENEMIES = ['Pike', 'Wren', 'Sage', 'Moss', 'Bryn'].map((name) => ({ name, items: [] }));

interface DamagePreviewProps {
  units: LineupUnit[];
  side: Seat;
  className?: string;
}

/** The damage that each enemy position would take in the first round, and from which items. */
export function DamagePreview({ units, side, className }: DamagePreviewProps): ReactNode {
  const attacking = units.flatMap(({ items }, position) =>
    items.filter((item) => isInRange(item, position)),
  );
  return (
    <section className={clsx(styles.preview, className)} aria-labelledby="damage-preview">
      <h3 id="damage-preview" className="caption">
        {t`Whom you hit in round 1, before their defence`}
      </h3>
      <ol className={styles.targets}>
        {ENEMIES.map((enemy, position) => {
          const hits = attacking.filter((item) => position <= item.radius);
          const total = hits.reduce((sum, item) => sum + Math.max(1, item.att), 0);
          const isHit = hits.length > 0;
          return (
            <li key={position}>
              <UnitPicture
                unit={enemy}
                side={side === 0 ? 1 : 0}
                pose={isHit ? 'flinch' : 'idle'}
                className={styles.figure}
              />
              <div>
                <strong className={isHit ? 'error' : 'muted'}>
                  {isHit
                    ? `−${total}`
                    : t({
                        message: 'safe',
                        comment: 'This enemy takes no damage. About 6 letters.',
                      })}
                </strong>{' '}
                <small className="muted">
                  {position === 0
                    ? t({
                        message: 'Front',
                        comment: 'Marks the first unit of an army. About 7 letters.',
                      })
                    : t`Enemy ${position}`}
                </small>
              </div>
              <span
                className={styles.items}
                role="img"
                aria-label={listItems(hits.map(({ name }) => name)) || t`no item`}
              >
                {hits.map((item, index) => (
                  <ItemIcon key={index} item={item} side={side} />
                ))}
              </span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
