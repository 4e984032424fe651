import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/Button.tsx';
import styles from './Banner.module.css';

interface BannerProps {
  text: ReactNode;
  onDismiss?: () => void;
  /** Buttons and links. */
  children?: ReactNode;
}

/** A strip above the page. */
export function Banner({ text, onDismiss, children }: BannerProps): ReactNode {
  return (
    <div className={styles.banner}>
      <p>{text}</p>
      {children}
      {onDismiss && <IconButton glyph="close" label={t`Dismiss`} onClick={onDismiss} />}
    </div>
  );
}
