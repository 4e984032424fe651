import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { tournamentPath } from '../../../net/address.ts';
import { useShareLink } from '../../../net/use-api.ts';
import { QrCode } from '../../../ui/QrCode.tsx';
import { THIS_DEVICE } from '../../ShareLink.tsx';
import styles from './JoinCode.module.css';

interface JoinCodeProps {
  tournament: Tournament;
  title: string;
  size: 'large' | 'medium' | 'small';
}

export function JoinCode({ tournament: { id, address }, title, size }: JoinCodeProps): ReactNode {
  const link = useShareLink(tournamentPath(id), address);
  return (
    link && (
      <div className={styles.joinCode} data-size={size}>
        <h2>{title}</h2>
        <QrCode text={link} label={t`Join link as a QR code`} />
        <p className={styles.link} translate="no">
          {link.replace(/^https?:\/\//, '')}
        </p>
        {THIS_DEVICE.test(link) && (
          <p className="error">{t`This server is on no network, so phones cannot reach it.`}</p>
        )}
      </div>
    )
  );
}
