import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { ShareLink } from '../ShareLink.tsx';
import styles from './RecoveryCode.module.css';

/** A code that has just been made. The server cannot show it again. */
export function RecoveryCode({ code }: { code: string }): ReactNode {
  return (
    <ShareLink path={`/recover#${code}`} label={t`Recovery link`}>
      <p>
        {t`Take a screenshot, write down the code, or scan this on your other device. Whoever has it can become you.`}
      </p>
      <code className={styles.code} translate="no">
        {code}
      </code>
    </ShareLink>
  );
}
