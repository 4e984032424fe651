import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import type { Member } from '../../../../shared/protocol/season.ts';
import { Picture } from '../../../art/Picture.tsx';
import { QrCode } from '../../../ui/QrCode.tsx';
import { cardFigure } from './card-figure.ts';
import styles from './MemberCard.module.css';

export type CardHolder = Member & { card: string };

const LONG_NAME = 18;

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
      <p className={clsx('clip', styles.season)} dir="auto">
        {seasonName}
      </p>
      <Picture drawing={cardFigure(name)} viewBox="-52 -160 130 165" className={styles.figure} />
      <div className={styles.member}>
        <p className={clsx(styles.name, name.length > LONG_NAME && styles.long)}>
          <bdi>{name}</bdi>
        </p>
        {team && (
          <p className={clsx('clip', styles.team)}>
            <bdi>{team}</bdi>
          </p>
        )}
      </div>
      <code className={styles.code}>{code}</code>
      <QrCode text={link} label="The card's link as a QR code" className={styles.qr} />
      <p className={styles.help}>
        Scan to check in, or at another address open the night's link, then type this code or
        photograph the card.
      </p>
    </article>
  );
});
