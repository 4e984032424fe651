import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SEATS } from '../../../../shared/engine/seat.ts';
import { announcement } from '../../../net/announcement.ts';
import { useStore } from '../../../net/store.ts';
import { entrantName } from '../labels.ts';
import type { FeaturedPairingProps } from './featured-props.ts';
import { HeadToHead, RecordTonight } from './Record.tsx';
import styles from './IntroBanner.module.css';

/** Introduces a battle that is already on. It lies over the header, and so hides none of the board. */
export function IntroBanner(props: Omit<FeaturedPairingProps, 'game'>): ReactNode {
  const { tournament, pairing } = props;
  if (useStore(announcement)) return null;
  return (
    <section className={styles.banner} aria-label={t`Introduction`}>
      {SEATS.map((side) => (
        <div key={side} className={styles.player} data-side={side}>
          <bdi className="clip">{entrantName(tournament, pairing.sides[side])}</bdi>
          <RecordTonight tournament={tournament} pairing={pairing} side={side} />
        </div>
      ))}
      <HeadToHead {...props} />
    </section>
  );
}
