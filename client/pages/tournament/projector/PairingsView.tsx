import type { ReactNode } from 'react';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { Clock } from '../../Clock.tsx';
import { PairingCard } from '../pairings/PairingCard.tsx';
import type { TournamentProps } from '../TournamentLoader.tsx';
import { nextDeadline, takesEntries } from '../progress.ts';
import { Footnote } from './Footnote.tsx';
import { JoinCode } from './JoinCode.tsx';
import { useAutoPaging } from './use-auto-paging.ts';
import styles from './PairingsView.module.css';

/** The pairings that started together in the current batch (`session`), unfinished ones first. */
export const batchPairings = ({ pairings, session }: Tournament): Pairing[] =>
  pairings
    .filter((pairing) => pairing.status === 'playing' || pairing.session === session)
    .sort((a, b) => Number(b.status === 'playing') - Number(a.status === 'playing'));

export function PairingsView({ tournament, game }: TournamentProps): ReactNode {
  const pairings = batchPairings(tournament);
  const { shown, pageLabel } = useAutoPaging(pairings, 20);
  const deadline = nextDeadline(tournament);
  return (
    <section className={styles.view} aria-label="Pairings">
      <p className={styles.clock}>
        {tournament.phase === 'paused' ? (
          <span className="warning">Paused</span>
        ) : deadline === null ? (
          <small>The next game is about to open</small>
        ) : (
          <>
            <small>Build your {game.loadoutNoun}</small> <Clock until={deadline} />
          </>
        )}
      </p>
      {takesEntries(tournament) && <JoinCode tournament={tournament} title="Late?" size="corner" />}
      <ol className={styles.pairings} data-crowded={pairings.length > 9}>
        {shown.map((pairing) => (
          <li key={pairing.id}>
            <PairingCard tournament={tournament} pairing={pairing} />
          </li>
        ))}
      </ol>
      <Footnote text={pageLabel} />
    </section>
  );
}
