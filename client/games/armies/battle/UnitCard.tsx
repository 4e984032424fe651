import { clsx } from 'clsx';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { isInRange, type Fighter } from '../../../../shared/games/armies/battle.ts';
import { FULL_HP } from '../../../../shared/games/armies/rules.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { figureFor, itemIcon } from '../art.ts';
import styles from './Units.module.css';

interface UnitCardProps {
  fighter: Fighter;
  position: number;
  placement: CSSProperties;
  hp: number;
  hpBefore: number;
}

const widthOf = (hp: number): string => `${(100 * hp) / FULL_HP}%`;

/** Memoised separately, since it changes only when the unit moves forward. */
const UnitItems = memo(function UnitItems({
  fighter: { items },
  position,
}: Pick<UnitCardProps, 'fighter' | 'position'>): ReactNode {
  const isIdle = !items.some((item) => isInRange(item, position));
  return (
    <>
      <span className={styles.items}>
        {items.map((item, slot) => {
          const isLit = isInRange(item, position);
          const label = isLit ? item.name : `${item.name}, out of range`;
          return (
            <span key={slot} role="img" aria-label={label} title={label} data-lit={isLit}>
              <Icon outline={itemIcon(item.name)} />
            </span>
          );
        })}
      </span>
      <span className={styles.position}>
        {position}
        {isIdle && <span className={styles.detail}> · out of range</span>}
      </span>
    </>
  );
});

const Portrait = memo(function Portrait({
  fighter: { name, items },
}: Pick<UnitCardProps, 'fighter'>): ReactNode {
  return (
    <>
      <Icon outline={figureFor(items.map((item) => item.name))} className={styles.figure} />
      <bdi className={clsx('clip', styles.name)} data-part="unit-name" title={name}>
        {name}
      </bdi>
    </>
  );
});

export const UnitCard = memo(function UnitCard({
  fighter,
  position,
  placement,
  hp,
  hpBefore,
}: UnitCardProps): ReactNode {
  return (
    <li className={styles.unit} data-part="unit" data-fallen={hp <= 0} style={placement}>
      <div
        className={styles.card}
        style={hp > 0 ? undefined : { transitionDuration: placement.transitionDuration }}
      >
        <Portrait fighter={fighter} />
        <div
          className={styles.bar}
          style={{ backgroundSize: `${widthOf(hp)}, ${widthOf(hpBefore)}` }}
        />
        <span className={styles.numbers}>
          <span>
            <span className={styles.hp} data-part="unit-hp">
              {hp}
            </span>{' '}
            HP
            <span className={styles.detail}> · {fighter.defence} def</span>
          </span>
        </span>
        <UnitItems fighter={fighter} position={position} />
      </div>
    </li>
  );
});
