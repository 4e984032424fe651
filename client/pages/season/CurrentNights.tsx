import { t } from '@lingui/core/macro';
import swords from 'game-icon:crossed-swords';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Night, Season } from '../../../shared/protocol/season.ts';
import { tournamentPath } from '../../net/address.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useNow } from '../../ui/use-now.ts';
import { startSentence } from '../tournament/settings-summary.ts';
import styles from './CurrentNights.module.css';

function CurrentNight({ night: { id, name, phase, startsAt } }: { night: Night }): ReactNode {
  const now = useNow();
  return (
    <Link href={tournamentPath(id)} className={clsx('panel', styles.night)}>
      <Icon outline={swords} />
      <span className={styles.text}>
        <span className="caption">
          {phase === 'open'
            ? t`Open to enter`
            : phase === 'paused'
              ? t({ message: 'Paused', context: 'night' })
              : t({ message: 'Under way', context: 'night' })}
        </span>{' '}
        <strong>
          <bdi>{name}</bdi>
        </strong>{' '}
        {phase === 'open' && startsAt !== null && (
          <span>{startSentence(startsAt, startsAt < now)}</span>
        )}
      </span>{' '}
      <span className="button primary">{t`Go to the night`}</span>
    </Link>
  );
}

/** A large link to each night that has not finished. */
export function CurrentNights({ season }: { season: Season }): ReactNode {
  return season.tournaments
    .filter(({ phase }) => phase !== 'finished')
    .map((night) => <CurrentNight key={night.id} night={night} />);
}
