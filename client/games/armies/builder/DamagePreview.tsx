import type { ReactNode } from 'react';
import type { Army } from '../../../../shared/games/armies/army.ts';
import { isInRange } from '../../../../shared/games/armies/battle.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { figureFor, itemIcon } from '../art.ts';
import { POSITIONS } from '../RangeDiagram.tsx';
import { itemsOf } from './draft.ts';
import styles from './DamagePreview.module.css';

/** The damage that each enemy position would take in the first round, and from which items. */
export function DamagePreview({ army, rules }: { army: Army; rules: Rules }): ReactNode {
  const attacking = army.units.flatMap((unit, position) =>
    itemsOf(unit, rules).filter((item) => isInRange(item, position)),
  );
  return (
    <section className="panel stack" aria-labelledby="damage-preview">
      <h3 id="damage-preview" className="caption">
        Whom you hit in round 1, before their defence
      </h3>
      <ol className={styles.targets}>
        {POSITIONS.map((position) => {
          const hits = attacking.filter((item) => position <= item.radius);
          const total = hits.reduce((sum, item) => sum + Math.max(1, item.att), 0);
          return (
            <li key={position} data-hit={hits.length > 0}>
              <Icon outline={figureFor([])} className={styles.figure} />
              <span className={styles.total}>
                <strong>{hits.length > 0 ? `−${total}` : 'safe'}</strong>{' '}
                <small className="muted">Enemy {position}</small>
              </span>
              <span
                className={styles.items}
                role="img"
                aria-label={hits.map(({ name }) => name).join(', ') || 'no item'}
              >
                {hits.map(({ name }, index) => (
                  <Icon key={index} outline={itemIcon(name)} />
                ))}
              </span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
