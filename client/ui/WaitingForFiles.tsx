import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { retryingFiles } from '../net/load-chunk.ts';
import { useStore } from '../net/store.ts';
import styles from './WaitingForFiles.module.css';

/** Says why a part of the page is still loading. It goes inside an open dialog, which covers the rest. */
export function WaitingForFiles(): ReactNode {
  if (useStore(retryingFiles).length === 0) return null;
  return createPortal(
    <p role="alert" className={styles.notice}>
      {t`Waiting for the connection. The rest will load by itself.`}
    </p>,
    document.querySelector('dialog[open]') ?? document.body,
  );
}
