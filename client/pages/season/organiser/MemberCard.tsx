import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import type { Member } from '../../../../shared/protocol/season.ts';
import { Picture } from '../../../art/Picture.tsx';
import { QrCode } from '../../../ui/QrCode.tsx';
import { cardFigure } from './card-figure.ts';
import styles from './MemberCard.module.css';

export type CardHolder = Member & { card: string };

/** Too long for two lines of large type, or with a word that would be broken. */
const LONG_NAME = /.{19}|[^\s-]{12}/u;

interface MemberCardProps extends Pick<Member, 'name' | 'team'> {
  seasonName: string;
  code: string;
  link: string;
}

/** Memoised, since a sheet has hundreds and the roster is fetched again at every change. */
export const MemberCard = memo(function MemberCard(props: MemberCardProps): ReactNode {
  const { seasonName, name, team, code, link } = props;
  return (
    <article className={styles.card} aria-label={name}>
      <p className={clsx('clip', styles.season)} dir="auto" translate="no">
        {seasonName}
      </p>
      <Picture drawing={cardFigure(name)} viewBox="-56 -160 148 165" className={styles.figure} />
      <div className={styles.member}>
        <p className={clsx(styles.name, LONG_NAME.test(name) && styles.long)}>
          <bdi>{name}</bdi>
        </p>
        {team && (
          <p className={clsx('clip', styles.team)}>
            <bdi>{team}</bdi>
          </p>
        )}
      </div>
      <code className={styles.code} translate="no">
        {code}
      </code>
      <QrCode text={link} label={t`The card's link as a QR code`} className={styles.qr} />
      <p className={styles.help}>
        {t({
          message:
            "Scan to check in. If no page opens, open the night's link, then type this code or photograph the card.",
          comment: 'Printed on a small card, so keep it as short.',
        })}
      </p>
    </article>
  );
});
