import type { ReactNode } from 'react';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { Clock } from '../../Clock.tsx';
import { PairingCard } from '../pairings/PairingCard.tsx';
import type { TournamentProps } from '../TournamentLoader.tsx';
import { nextDeadline, takesEntries } from '../summary.ts';
import { JoinCode } from './JoinView.tsx';
import { useAutoPaging } from './use-auto-paging.ts';

/** Those called in this session, the ones in play first. */
export const batchPairings = ({ pairings, session }: Tournament): Pairing[] =>
  pairings
    .filter((pairing) => pairing.status === 'playing' || pairing.session === session)
    .sort((a, b) => Number(b.status === 'playing') - Number(a.status === 'playing'));

export function PairingsView({ tournament, game }: TournamentProps): ReactNode {
  const pairings = batchPairings(tournament);
  const { shown, pageLabel } = useAutoPaging(pairings, 20);
  const deadline = nextDeadline(tournament);
  return (
    <section className="pairings-scene" aria-label="Pairings">
      <p className="big-clock">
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
      {takesEntries(tournament) && <JoinCode tournament={tournament} title="Late?" />}
      <ol className="screen-pairings" data-crowded={pairings.length > 9}>
        {shown.map((pairing) => (
          <li key={pairing.id}>
            <PairingCard tournament={tournament} pairing={pairing} />
          </li>
        ))}
      </ol>
      <p className="muted page-label">{pageLabel}</p>
    </section>
  );
}
