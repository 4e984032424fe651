import './unit-card.css';
import type { ReactNode } from 'react';
import { isInRange, type Fighter } from '../../../../shared/games/armies/battle.ts';
import { FULL_HP } from '../../../../shared/games/armies/rules.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { figureFor, itemIcon } from '../art.ts';

interface UnitCardProps {
  fighter: Fighter;
  position: number;
  place: { x: number; y: number };
  hp: number;
  hpBefore: number;
  damage: number;
  /** A new value starts the damage number afresh. */
  round: number;
}

export function UnitCard({
  fighter,
  position,
  place,
  hp,
  hpBefore,
  damage,
  round,
}: UnitCardProps): ReactNode {
  const { name, items, defence } = fighter;
  const isIdle = !items.some((item) => isInRange(item, position));
  return (
    <li
      className={hp > 0 ? 'unit' : 'unit fallen'}

      style={{ translate: `${place.x}px ${place.y}px` }}
    >
      <div className="unit-card">
        <Icon outline={figureFor(items.map((item) => item.name))} className="figure" />
        <bdi className="clip unit-name" title={name}>
          {name}
        </bdi>
        <div className="bar">
          <div className="bar-trail" style={{ scale: `${hpBefore / FULL_HP} 1` }} />
          <div className="bar-fill" style={{ scale: `${hp / FULL_HP} 1` }} />
        </div>
        <span className="unit-numbers">
          <span className="unit-hp">{hp}</span> HP
          <span className="unit-defence"> · {defence} def</span>
        </span>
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
      </div>
      {damage > 0 && (
        <span key={round} className="damage" aria-hidden="true">
          −{damage}
        </span>
      )}
    </li>
  );
}
