import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { announcement } from '../net/announcement.ts';
import { isBanned, whyTurnedAway } from '../net/connection.ts';
import { forgottenName, identity } from '../net/identity.ts';
import { clockOffset } from '../net/my-matches.ts';
import { useStore } from '../net/store.ts';
import { asSentence } from '../ui/ErrorText.tsx';
import { useNow } from '../ui/use-now.ts';
import { Clock } from './Clock.tsx';

function Restart({ at }: { at: number }): ReactNode {
  const isDue = useNow() + useStore(clockOffset) >= at;
  return isDue ? (
    'The restart is due'
  ) : (
    <>
      Restart in <Clock until={at} />
    </>
  );
}

function SignedOut(): ReactNode {
  const [location] = useLocation();
  const [me, banned] = [useStore(identity), useStore(isBanned)];
  if (me || forgottenName() === undefined || location === '/recover') return null;
  if (banned)
    return (
      <p className="summons">
        The operator of this server has banned your player. You can still watch.
      </p>
    );
  return (
    <p className="summons">
      You are signed out: your player has moved to another device, or this server does not know you
      any more.
      <Link href="/recover" className="button">
        Sign in again
      </Link>
    </p>
  );
}

/** What the server has to say, above every page. */
export function Bulletin(): ReactNode {
  const [news, refusal] = [useStore(announcement), useStore(whyTurnedAway)];
  return (
    <div aria-live="polite">
      {news && (
        <p className="summons">
          <bdi>{news.text}</bdi>
          {news.restartAt !== null && (
            <span className="warning">
              <Restart at={news.restartAt} />. Matches go on afterwards.
            </span>
          )}
        </p>
      )}
      {refusal && <p className="summons">{asSentence(refusal)}</p>}
      <SignedOut />
    </div>
  );
}
