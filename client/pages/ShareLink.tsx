import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useShareLink } from '../net/use-api.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { MAX_QR_LENGTH, QrCode, QrPlaceholder } from '../ui/QrCode.tsx';
import styles from './ShareLink.module.css';

export const THIS_DEVICE = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

interface ShareLinkProps {
  path: string;
  label: string;
  /** The server's base URL, if an organiser has chosen one. */
  base?: string | null;
  /** Goes above the link. */
  children?: ReactNode;
}

export function ShareLink({ path, label, base, children }: ShareLinkProps): ReactNode {
  const link = useShareLink(path, base);
  return (
    <div className={styles.shareLink}>
      {!link && <QrPlaceholder />}
      {link && link.length <= MAX_QR_LENGTH && (
        <QrCode
          text={link}
          label={t({
            message: `${label} as a QR code`,
            comment: 'The label names a link, such as "Invite link"',
          })}
        />
      )}
      <div className={clsx('stack', styles.text)}>
        {children}
        {link && THIS_DEVICE.test(link) && (
          <p className="error">
            {t`The server is on no network, so this link works only on this device.`}
          </p>
        )}
      </div>
      <div className={styles.field}>
        <input
          className="input"
          aria-label={label}
          readOnly
          value={link ?? ''}
          onFocus={({ target }) => target.select()}
        />
        <CopyButton text={link ?? ''} label={t`Copy link`} className="primary" />
      </div>
    </div>
  );
}
