import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Pairing, Tournament } from '../../../shared/protocol/tournament.ts';
import { matchPath } from '../../net/address.ts';
import { earnedSentence } from './continuous-text.ts';
import { resultSentence } from './result-text.ts';
import styles from './LastMatch.module.css';

interface LastMatchProps {
  tournament: Tournament;
  pairing: Pairing;
  myId: string;
}

/** A replay explains the result only if the pairing was decided by play. */
function linkLabel({ cause, winnerId }: Pairing, myId: string): string {
  if (cause !== 'play') return t`See the match`;
  return winnerId === myId ? t`Watch it again` : t`See why`;
}

export function LastMatch({ tournament, pairing, myId }: LastMatchProps): ReactNode {
  return (
    <p className={clsx('row', styles.lastMatch)}>
      <span>
        {resultSentence(tournament, pairing, myId)} {earnedSentence(pairing, myId)}
      </span>
      {pairing.status !== 'forfeit' && (
        <Link href={matchPath(pairing.matchIds.at(-1) ?? '')} className="button">
          {linkLabel(pairing, myId)}
        </Link>
      )}
    </p>
  );
}
