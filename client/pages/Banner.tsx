import type { ReactNode } from 'react';
import { Glyph } from '../ui/Icon.tsx';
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
      {onDismiss && (
        <button
          type="button"
          className="button quiet square"
          aria-label="Dismiss"
          onClick={onDismiss}
        >
          <Glyph name="close" />
        </button>
      )}
    </div>
  );
}
