import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { identity } from '../../net/identity.ts';
import { myTournaments } from '../../net/my-tournaments.ts';
import { useStore } from '../../net/store.ts';
import { BreakButton } from './BreakButton.tsx';
import { nextSentence } from './continuous-text.ts';
import { pairsContinuously } from './progress.ts';
import styles from './NextMatchBar.module.css';

/**
 * Below a result in continuous play: what comes next, and the break. It sticks to the bottom of the
 * screen, since the next match opens too soon for scrolling.
 */
export default function NextMatchBar({ tournamentId }: { tournamentId: string }): ReactNode {
  const myId = useStore(identity)?.id;
  const tournament = useStore(myTournaments).find(({ id }) => id === tournamentId);
  const me = tournament?.standings.find(({ playerId }) => playerId === myId);
  if (!tournament || !pairsContinuously(tournament) || me?.status !== 'in') return null;
  return (
    <section className={styles.bar} aria-label={t`Next match`}>
      <p role="status">{nextSentence(tournament, me)}</p>
      <BreakButton tournamentId={tournamentId} me={me} />
    </section>
  );
}
