import { clsx } from 'clsx';
import laurels from 'game-icon:laurels-trophy';
import cup from 'game-icon:trophy-cup';
import type { ReactNode } from 'react';
import type { ListedSeason, Placings } from '../../../shared/protocol/season.ts';
import { Icon } from '../../ui/Icon.tsx';
import { plural } from '../../ui/text.ts';
import medals from './medals.module.css';
import styles from './TrophyShelf.module.css';

const PLACES = ['first place', 'second place', 'third place'];
/** More cups of one kind would not fit on a phone. The plaque has the number. */
const MAX_CUPS = 3;

interface TrophyShelfProps {
  trophies: Placings['trophies'];
  /** The seasons of which the player is champion. */
  titles: ListedSeason[];
}

/** Empty until the player has won something. */
export function TrophyShelf({ trophies, titles }: TrophyShelfProps): ReactNode {
  const won = PLACES.map((place, index) => ({
    place,
    rank: index + 1,
    count: trophies[index] ?? 0,
  })).filter(({ count }) => count > 0);
  if (won.length + titles.length === 0) return null;
  return (
    <ul className={styles.shelf} aria-label="Trophies">
      {titles.map(({ id, name }) => (
        <li key={id} className={clsx(medals.metal, styles.title)}>
          <span className={styles.cups}>
            <Icon outline={laurels} />
          </span>
          <span className={styles.plaque}>
            Season champion <bdi className="clip">{name}</bdi>
          </span>
        </li>
      ))}
      {won.map(({ place, rank, count }) => (
        <li key={rank} className={medals.metal} data-rank={rank}>
          <span className={styles.cups}>
            {Array.from({ length: Math.min(count, MAX_CUPS) }, (_, index) => (
              <Icon key={index} outline={cup} />
            ))}
          </span>
          <span className={styles.plaque}>{plural(count, place)}</span>
        </li>
      ))}
    </ul>
  );
}
