import './unit-card.css';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { isInRange, type Fighter } from '../../../../shared/games/armies/battle.ts';
import { FULL_HP } from '../../../../shared/games/armies/rules.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { figureFor, itemIcon } from '../art.ts';

interface UnitCardProps {
  fighter: Fighter;
  position: number;
  placement: CSSProperties;
  hp: number;
  hpBefore: number;
}

const widthOf = (hp: number): string => `${(100 * hp) / FULL_HP}%`;

/** What changes only when a unit moves up. */
const UnitItems = memo(function UnitItems({
  fighter: { items },
  position,
}: Pick<UnitCardProps, 'fighter' | 'position'>): ReactNode {
  const isIdle = !items.some((item) => isInRange(item, position));
  return (
    <>
      <span className="unit-items">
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
      <span className="unit-position">
        {position}
        {isIdle && <span className="unit-idle"> · out of range</span>}
      </span>
    </>
  );
});

const Portrait = memo(function Portrait({
  fighter: { name, items },
}: Pick<UnitCardProps, 'fighter'>): ReactNode {
  return (
    <>
      <Icon outline={figureFor(items.map((item) => item.name))} className="figure" />
      <bdi className="clip unit-name" title={name}>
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
    <li className={hp > 0 ? 'unit' : 'unit fallen'} style={placement}>
      <div
        className="unit-card"
        style={hp > 0 ? undefined : { transitionDuration: placement.transitionDuration }}
      >
        <Portrait fighter={fighter} />
        <div className="bar" style={{ backgroundSize: `${widthOf(hp)}, ${widthOf(hpBefore)}` }} />
        <span className="unit-numbers">
          <span>
            <span className="unit-hp">{hp}</span> HP
            <span className="unit-defence"> · {fighter.defence} def</span>
          </span>
        </span>
        <UnitItems fighter={fighter} position={position} />
      </div>
    </li>
  );
});
