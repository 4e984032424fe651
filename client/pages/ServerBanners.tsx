import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { announcement } from '../net/announcement.ts';
import { isBanned, connectionError } from '../net/connection.ts';
import { rejectedPlayerName, identity } from '../net/identity.ts';
import { clockOffset } from '../net/my-matches.ts';
import { useStore } from '../net/store.ts';
import { errorText } from '../i18n/translate.ts';
import { useNow } from '../ui/use-now.ts';
import { Banner } from './Banner.tsx';
import { Clock } from './Clock.tsx';

function Restart({ at }: { at: number }): ReactNode {
  const isDue = useNow() + useStore(clockOffset) >= at;
  return (
    <span className="warning">
      {isDue ? (
        t`The restart is due. Matches go on afterwards.`
      ) : (
        <Trans>
          Restart in <Clock until={at} />. Matches go on afterwards.
        </Trans>
      )}
    </span>
  );
}

function Announcement(): ReactNode {
  const current = useStore(announcement);
  const [dismissed, setDismissed] = useState<string>();
  if (!current) return null;
  const key = `${current.restartAt ?? ''} ${current.text}`;
  const text = (
    <>
      <bdi>{current.text}</bdi> {current.restartAt !== null && <Restart at={current.restartAt} />}
    </>
  );
  return key !== dismissed && <Banner text={text} onDismiss={() => setDismissed(key)} />;
}

function SignedOut(): ReactNode {
  const [location] = useLocation();
  const [me, banned] = [useStore(identity), useStore(isBanned)];
  if (me || rejectedPlayerName() === undefined || location === '/recover') return null;
  if (banned)
    return (
      <Banner text={t`The operator of this server has banned your player. You can still watch.`} />
    );
  return (
    <Banner
      text={t`You are signed out: your player has moved to another device, or this server does not know you any more.`}
    >
      <Link href="/recover" className="button">
        {t`Sign in again`}
      </Link>
    </Banner>
  );
}

/** Shows the announcement, a connection error and a sign-out notice above every page. */
export function ServerBanners(): ReactNode {
  const error = useStore(connectionError);
  return (
    <>
      <Announcement />
      {error && <Banner text={errorText(error)} />}
      <SignedOut />
    </>
  );
}
