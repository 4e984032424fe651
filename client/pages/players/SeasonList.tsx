import { plural, t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import laurels from 'game-icon:laurels-trophy';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ListedSeason } from '../../../shared/protocol/season.ts';
import { ordinal } from '../../i18n/format.ts';
import { seasonPath } from '../../net/address.ts';
import { Icon } from '../../ui/Icon.tsx';
import tiles from '../Tiles.module.css';
import styles from './SeasonList.module.css';

function SeasonTile({ id, name, closed, nights, organiser, member }: ListedSeason): ReactNode {
  const details = [
    closed && t({ message: 'Closed', context: 'season' }),
    nights > 0
      ? plural({ count: nights }, { one: '# night', other: '# nights' })
      : t`No results yet`,
    organiser && t`You organise it`,
  ];
  return (
    <Link href={seasonPath(id)} className={clsx('panel', tiles.tile, styles.season)}>
      <Icon outline={laurels} />
      <span className={styles.text}>
        <strong>
          <bdi>{name}</bdi>
        </strong>{' '}
        <small className="muted">{details.filter(Boolean).join(' · ')}</small>
      </span>{' '}
      {member && member.points > 0 && (
        <span className={styles.standing}>
          <strong>{member.champion ? t`Champion` : ordinal(member.rank)}</strong>{' '}
          <small className="muted">
            {plural({ count: member.points }, { one: '# point', other: '# points' })}
          </small>
        </span>
      )}
    </Link>
  );
}

interface SeasonListProps {
  title: string;
  seasons: ListedSeason[];
}

/** A player's seasons, each with their rank and points. Empty if there are none. */
export default function SeasonList({ title, seasons }: SeasonListProps): ReactNode {
  if (seasons.length === 0) return null;
  return (
    <section className="stack" aria-labelledby="seasons">
      <h2 id="seasons">{title}</h2>
      <ul className={tiles.tiles}>
        {seasons.map((season) => (
          <li key={season.id}>
            <SeasonTile {...season} />
          </li>
        ))}
      </ul>
    </section>
  );
}
