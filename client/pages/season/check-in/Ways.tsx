import { t } from '@lingui/core/macro';
import hood from 'game-icon:hood';
import card from 'game-icon:id-card';
import scroll from 'game-icon:scroll-unfurled';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import styles from './CheckIn.module.css';

export type Way = 'card' | 'name' | 'guest';

const ICONS: Record<Way, string> = { card, name: scroll, guest: hood };

export const WAY_LABELS: Record<Way, string> = {
  card: t`Use my card`,
  name: t`Pick my name`,
  guest: t`Enter as a guest`,
};

interface WaysProps {
  takesGuests: boolean;
  onChoose: (way: Way) => void;
}

/** The ways into a night for someone whom the phone does not know as a member. */
export function Ways({ takesGuests, onChoose }: WaysProps): ReactNode {
  const ways: Way[] = takesGuests ? ['card', 'name', 'guest'] : ['card', 'name'];
  return (
    <div className={styles.ways}>
      {ways.map((way) => (
        <Button key={way} className={styles[way]} onClick={() => onChoose(way)}>
          <Icon outline={ICONS[way]} />
          {WAY_LABELS[way]}
        </Button>
      ))}
    </div>
  );
}
