import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import { SEATS, type BySeat } from '../../../../shared/engine/seat.ts';
import type { Attack, Fighter } from '../../../../shared/games/armies/battle.ts';
import { formatList } from '../../../i18n/format.ts';
import { isolated } from '../../../ui/player-name.ts';
import { ItemIcon } from '../figures/pictures.tsx';
import { itemName } from '../item-name.ts';
import styles from './RoundLog.module.css';

interface RoundLogProps {
  hasBegun: boolean;
  attacks: Attack[];
  fallen: Fighter[];
  names: BySeat<string>;
}

function AttackLine({ attack, fallen }: { attack: Attack; fallen: Fighter[] }): ReactNode {
  const item = at(attack.attacker.items, attack.slot);
  return (
    <li>
      <bdi className={clsx('clip', styles.attacker)}>{attack.attacker.name}</bdi>
      <span role="img" aria-label={itemName(item.name)} title={itemName(item.name)}>
        <ItemIcon item={item} side={attack.side} />
      </span>
      <span className="muted">
        {attack.hits.map(({ target, damage }, index) => (
          <span key={target.index} className={fallen.includes(target) ? 'error' : undefined}>
            {index > 0 && ', '}
            <bdi>{target.name}</bdi>&nbsp;−{damage}
          </span>
        ))}
      </span>
    </li>
  );
}

export const RoundLog = memo(function RoundLog({
  hasBegun,
  attacks,
  fallen,
  names,
}: RoundLogProps): ReactNode {
  return (
    <section className="panel stack" aria-labelledby="round-log">
      <div className="row">
        <h3 id="round-log" className="caption">
          {t`This round`}
        </h3>
        {fallen.length > 0 && (
          <span className={clsx('clip error', styles.fallen)}>
            {t`Fallen: ${{
              units: formatList(
                fallen.map(({ name }) => isolated(name)),
                { style: 'narrow' },
              ),
            }}`}
          </span>
        )}
      </div>
      {!hasBegun && (
        <p className="muted">
          {t`The armies take the field. A unit that is out of range naps until it moves forward.`}
        </p>
      )}
      <div className={styles.log}>
        {SEATS.map((side) => (
          <ul key={side} data-side={side} aria-label={t`Attacks of ${{ name: names[side] }}`}>
            {attacks
              .filter((attack) => attack.side === side)
              .map((attack) => (
                <AttackLine
                  key={`${attack.attacker.index}-${attack.slot}`}
                  attack={attack}
                  fallen={fallen}
                />
              ))}
          </ul>
        ))}
      </div>
    </section>
  );
});
