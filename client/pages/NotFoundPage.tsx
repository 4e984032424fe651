import lostBanner from 'game-icon:tattered-banner';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { tournamentPath } from '../net/address.ts';
import { Notice } from '../ui/Notice.tsx';

interface ErrorPageProps {
  title: string;
  text: string;
  /** Leads back there, instead of to the lobby. */
  tournamentId?: string | null;
}

export function ErrorPage({ title, text, tournamentId }: ErrorPageProps): ReactNode {
  return (
    <Notice icon={lostBanner} title={title} text={text}>
      <Link href={tournamentId ? tournamentPath(tournamentId) : '/'} className="button primary">
        Back to the {tournamentId ? 'tournament' : 'lobby'}
      </Link>
    </Notice>
  );
}

export function NotFoundPage(): ReactNode {
  return <ErrorPage title="No such page" text="Check the link, or find a match in the lobby." />;
}
