import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import cardIcon from 'game-icon:id-card';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import type { Membership, Night, Season } from '../../../../shared/protocol/season.ts';
import { cardPath, seasonPath, tournamentPath } from '../../../net/address.ts';
import { isGuest } from '../../../net/identity.ts';
import { request } from '../../../net/request.ts';
import type { Loadable } from '../../../net/retry.ts';
import { Button } from '../../../ui/Button.tsx';
import { LoadStatus } from '../../../ui/LoadStatus.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useHash } from '../../../ui/use-hash.ts';
import { SeasonLoader } from '../SeasonLoader.tsx';
import { CardForm } from './CardForm.tsx';
import { checkInWithCard } from './check-in.ts';
import { findMember } from './night.ts';
import { useCheckIn } from './use-check-in.ts';
import { useMySeason } from './use-my-season.ts';
import { WhosePhone } from './WhosePhone.tsx';
import styles from './CheckIn.module.css';

interface CardProps {
  season: Season;
  membership: Loadable<Membership>;
  /** The code from the card's link, if the page was opened by one. */
  scanned: string;
}

const NightLink = ({ id, name: night }: Night): ReactNode => (
  <Link href={tournamentPath(id)} className="button">
    <span className={styles.label}>
      <Trans>
        Go to <bdi>{night}</bdi>
      </Trans>
    </span>
  </Link>
);

/** `idle` shows a member who they are, and anyone else the form. */
type Stage = 'idle' | 'scanned' | 'scan-failed' | 'typing' | 'checked-in';

function CardNotice({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.cardPage}>
      <Notice icon={cardIcon} title={title}>
        <div className={clsx('stack', styles.column)}>{children}</div>
      </Notice>
    </div>
  );
}

function Card({ season, membership, scanned }: CardProps): ReactNode {
  const [, navigate] = useLocation();
  const [stage, setStage] = useState<Stage>(scanned ? 'scanned' : 'idle');
  const nights = season.tournaments.filter(({ phase }) => phase !== 'finished');
  const checkIn = useCheckIn(async () => {
    const [night, another] = nights;
    if (night && !another) {
      // If they cannot enter, the night's page says why.
      await request('tournament:join', { tournamentId: night.id });
      navigate(tournamentPath(night.id), { replace: true });
    } else setStage('checked-in');
  });
  const tryScanned = useEffectEvent(() => checkIn.start(() => checkInWithCard(season, scanned)));
  useEffect(() => {
    if (scanned) tryScanned();
  }, [scanned]);

  const { action, question } = checkIn;
  const member = findMember(season, membership.value?.memberId);
  if (stage === 'idle' && membership.value && !member) setStage('typing');
  if (stage === 'scanned' && action.error) setStage('scan-failed');
  if (stage === 'checked-in' && member) setStage('idle');

  const nightLinks = nights.map((night) => <NightLink key={night.id} {...night} />);
  const seasonLink = (className: string): ReactNode => (
    <Link href={seasonPath(season.id)} className={clsx('button', className)}>
      {t`See the season`}
    </Link>
  );
  if (question) {
    return (
      <CardNotice title={t`Whose phone is this?`}>
        <WhosePhone question={question} checkIn={checkIn} />
        {seasonLink('quiet')}
      </CardNotice>
    );
  }
  if (stage === 'typing' || stage === 'scan-failed') {
    return (
      <CardNotice title={t`Check in`}>
        <bdi className="muted">{season.name}</bdi>
        <CardForm season={season} checkIn={checkIn} scanned={stage === 'typing' ? '' : scanned} />
        {nights.length > 0 && (
          <p className="muted">{t`Without a card, pick your name in the night.`}</p>
        )}
        {nightLinks}
        {seasonLink('quiet')}
      </CardNotice>
    );
  }
  if (stage !== 'idle' || !member) {
    return (
      <Notice icon={cardIcon} title={t`Checking the card`} isBusy>
        <LoadStatus of={membership} loading={null} />
      </Notice>
    );
  }
  const [seasonName, name] = [season.name, member.name];
  return (
    <CardNotice title={t`You are checked in`}>
      <p>
        <Trans>
          You play in <bdi>{seasonName}</bdi> as <bdi className={styles.strong}>{name}</bdi>.
        </Trans>
      </p>
      {nights.length === 0 && (
        <p className="muted">{season.closed ? t`The season is over.` : t`No night is open now.`}</p>
      )}
      {isGuest() && <p className="muted">{t`You play in this tab only, so keep it open.`}</p>}
      {nightLinks}
      {seasonLink(nights.length === 0 ? 'primary' : 'quiet')}
      <Button className="quiet" onClick={() => setStage('typing')}>
        {t`Not you?`}
      </Button>
    </CardNotice>
  );
}

/** Where a card's QR code leads. It checks in, and enters the night if there is one to enter. */
export default function CardPage({ seasonId }: { seasonId: string }): ReactNode {
  const [, navigate] = useLocation();
  const { season, membership } = useMySeason(seasonId);
  const hash = useHash();
  const [scan, setScan] = useState({ hash, code: hash, count: 0 });
  if (hash !== scan.hash)
    setScan(hash ? { hash, code: hash, count: scan.count + 1 } : { ...scan, hash });

  // The code is a secret, and the phone may be borrowed.
  useEffect(() => {
    if (hash) navigate(cardPath(seasonId), { replace: true });
  }, [hash, seasonId, navigate]);

  if (!season.value) {
    if (!season.error) return <Notice icon={cardIcon} title={t`Checking the card`} isBusy />;
    return <SeasonLoader seasonId={seasonId}>{() => null}</SeasonLoader>;
  }
  return (
    <Card key={scan.count} season={season.value} membership={membership} scanned={scan.code} />
  );
}
