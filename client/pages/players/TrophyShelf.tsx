import { plural, t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import laurels from 'game-icon:laurels-trophy';
import cup from 'game-icon:trophy-cup';
import type { ReactNode } from 'react';
import type { ListedSeason, Placings } from '../../../shared/protocol/season.ts';
import { Icon } from '../../ui/Icon.tsx';
import medals from './medals.module.css';
import styles from './TrophyShelf.module.css';

const PLAQUES = [
  (count: number): string => plural(count, { one: '# first place', other: '# first places' }),
  (count: number): string => plural(count, { one: '# second place', other: '# second places' }),
  (count: number): string => plural(count, { one: '# third place', other: '# third places' }),
];
/** More cups of one kind would not fit on a phone. The plaque has the number. */
const MAX_CUPS = 3;

interface TrophyShelfProps {
  trophies: Placings['trophies'];
  /** The seasons of which the player is champion. */
  titles: ListedSeason[];
}

/** Empty until the player has won something. */
export function TrophyShelf({ trophies, titles }: TrophyShelfProps): ReactNode {
  const won = PLAQUES.map((plaque, index) => ({
    plaque,
    rank: index + 1,
    count: trophies[index] ?? 0,
  })).filter(({ count }) => count > 0);
  if (won.length + titles.length === 0) return null;
  return (
    <ul className={styles.shelf} aria-label={t`Trophies`}>
      {titles.map(({ id, name }) => (
        <li key={id} className={clsx(medals.metal, styles.title)}>
          <span className={styles.cups}>
            <Icon outline={laurels} />
          </span>
          <span className={styles.plaque}>
            {t`Season champion`} <bdi className="clip">{name}</bdi>
          </span>
        </li>
      ))}
      {won.map(({ plaque, rank, count }) => (
        <li key={rank} className={medals.metal} data-rank={rank}>
          <span className={styles.cups}>
            {Array.from({ length: Math.min(count, MAX_CUPS) }, (_, index) => (
              <Icon key={index} outline={cup} />
            ))}
          </span>
          <span className={styles.plaque}>{plaque(count)}</span>
        </li>
      ))}
    </ul>
  );
}
