import { t } from '@lingui/core/macro';
import tatteredBanner from 'game-icon:tattered-banner';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { tournamentPath } from '../net/address.ts';
import { Notice } from './Notice.tsx';

export interface ErrorPageProps {
  title: string;
  text?: string;
  /** The link leads to this tournament, instead of to the lobby. */
  tournamentId?: string | null;
  children?: ReactNode;
}

export function ErrorPage({ title, text, tournamentId, children }: ErrorPageProps): ReactNode {
  return (
    <Notice icon={tatteredBanner} title={title} text={text}>
      {children}
      <Link href={tournamentId ? tournamentPath(tournamentId) : '/'} className="button primary">
        {tournamentId ? t`Back to the tournament` : t`Back to the lobby`}
      </Link>
    </Notice>
  );
}
