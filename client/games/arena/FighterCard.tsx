import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import dodge from 'game-icon:dodging';
import type { ReactNode } from 'react';
import {
  chanceToBeHit,
  damageOf,
  meleeWeight,
  STEADY_PERCENT,
  UNNAMED,
  type Fighter,
} from '../../../shared/games/arena/fighter.ts';
import { formatPercent } from '../../i18n/format.ts';
import { Icon } from '../../ui/Icon.tsx';
import { STAT_ICONS, TEMPERAMENT_ICONS, WEAPONS } from './art.ts';
import { FighterPicture } from './figures/pictures.tsx';
import { titleOf, traitText, UNNAMED_TEXT } from './names.ts';
import styles from './FighterCard.module.css';

type Fact = [icon: string, label: string, value: string | number];

function factsOf(fighter: Fighter): Fact[] {
  const { health, melee, missile, temperament } = fighter;
  const weapons = WEAPONS[fighter.class];
  const facts: Fact[] = [
    [STAT_ICONS.vitality, t`Full health`, health],
    [weapons.melee.icon, weapons.melee.name, damageOf(melee, fighter)],
  ];
  if (missile && weapons.missile) {
    const label = t`${{ weapon: weapons.missile.name }}, range ${{ range: missile.range }}`;
    facts.push([weapons.missile.icon, label, damageOf(missile.damage, fighter)]);
  }
  if (temperament) {
    facts.push(
      [
        STAT_ICONS.agility,
        t({
          message: 'Melee weight',
          comment: 'A number that sets the odds of landing the blow in melee.',
        }),
        meleeWeight(fighter),
      ],
      [dodge, t`Dodges missiles`, formatPercent(1 - chanceToBeHit(fighter) / 100)],
    );
  }
  if (temperament === 'steady') {
    facts.push([
      TEMPERAMENT_ICONS.steady,
      t`Blocks when still`,
      formatPercent(STEADY_PERCENT / 100),
    ]);
  }
  return facts;
}

interface FighterCardProps {
  fighter: Fighter;
  variant?: 'battle' | 'rulebook';
  /** Shown above the stats. `children` are shown below them. */
  summary?: ReactNode;
  children?: ReactNode;
}

/** A fighter's name, class and combat stats. */
export function FighterCard({ fighter, variant, summary, children }: FighterCardProps): ReactNode {
  return (
    <div className={clsx('panel', styles.card)} data-part="arena-card" data-variant={variant}>
      <div className={styles.head}>
        <FighterPicture of={fighter.class} className={styles.portrait} />
        <p>
          <bdi className={clsx('clip', styles.name)}>
            {fighter.name === UNNAMED ? UNNAMED_TEXT : fighter.name}
          </bdi>
          <span className={styles.title}>{titleOf(fighter)}</span>
          {fighter.trait && (
            <bdi className={clsx('muted', styles.trait)}>{traitText(fighter.trait)}</bdi>
          )}
        </p>
      </div>
      {summary}
      <dl className={styles.facts}>
        {factsOf(fighter).map(([icon, label, value]) => (
          <div key={icon}>
            <dt>
              <Icon outline={icon} /> {label}
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {children}
    </div>
  );
}
