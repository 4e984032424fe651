import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { DAILY_PATH, puzzlePath, PUZZLES_PATH } from '../../net/address.ts';
import { identity, rejectedPlayer } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { Glyph } from '../../ui/Icon.tsx';
import { unsentAttempts } from '../puzzles/progress/unsent-attempts.ts';
import styles from './PuzzleLinks.module.css';

/** Repeated here, since the home page does not load the course. */
const TUTORIAL_LENGTH = 5;
/** The games whose battle the tutorial teaches. */
const TAUGHT = ['campaign', 'armies'];

/** How many of the tutorial's puzzles a first visitor has solved. Null if it is not to be offered. */
export function useTutorialProgress(gameId: string): number | null {
  const player = useStore(identity) ?? rejectedPlayer();
  const wins = useStore(unsentAttempts())?.filter((each) => each.isTutorial && !each.playerId);
  const solved = wins?.length ?? 0;
  return player || solved >= TUTORIAL_LENGTH || !TAUGHT.includes(gameId) ? null : solved;
}

export function TutorialOffer({ solved }: { solved: number }): ReactNode {
  return (
    <Link href={puzzlePath('tutorial')} className={`button ${styles.offer}`}>
      <Glyph name="play" />
      <span>
        {solved > 0 ? t`Continue the tutorial` : t`New here? Learn by playing`}{' '}
        <small>
          {solved > 0
            ? t`${solved} of ${{ total: TUTORIAL_LENGTH }} puzzles solved`
            : t`Five quick puzzles, no name needed`}
        </small>
      </span>
    </Link>
  );
}

export function PuzzleLinks(): ReactNode {
  return (
    <section className={`panel row ${styles.links}`} aria-labelledby="puzzles">
      <h2 id="puzzles">{t`Puzzles`}</h2>
      <p className="muted">{t`Beat an army as cheaply as you can.`}</p>
      <Link href={DAILY_PATH} className="button">
        {t`Today’s puzzle`}
      </Link>
      <Link href={PUZZLES_PATH} className="button">
        {t`All puzzles`}
      </Link>
    </section>
  );
}
