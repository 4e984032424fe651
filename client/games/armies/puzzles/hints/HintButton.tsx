import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import bulb from 'game-icon:light-bulb';
import type { ReactNode } from 'react';
import { Icon } from '../../../../ui/Icon.tsx';
import styles from './HintButton.module.css';

interface HintButtonProps {
  /** Lights it up, for a player who keeps losing. */
  isUrged: boolean;
  onClick: () => void;
}

export const HintButton = ({ isUrged, onClick }: HintButtonProps): ReactNode => (
  <button type="button" className={clsx(styles.hint, isUrged && styles.urged)} onClick={onClick}>
    <Icon outline={bulb} />
    {t`Hint`}
  </button>
);
