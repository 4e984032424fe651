import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useEffect, type CSSProperties, type ReactNode } from 'react';
import type { Army } from '../../../../../shared/games/armies/army.ts';
import { fight } from '../../../../../shared/games/armies/fight.ts';
import {
  MAX_STARS,
  rulesOf,
  twoStarCost,
  type Attempt,
  type Puzzle,
} from '../../../../../shared/games/armies/puzzles/puzzle.ts';
import { Button } from '../../../../ui/Button.tsx';
import { playSound } from '../../../../ui/sound.ts';
import { Stars } from '../Stars.tsx';
import { Explanation } from './Explanation.tsx';
import { ResultPanel } from './ResultPanel.tsx';
import styles from './AttemptResult.module.css';

const STARS_APART_MS = 300;

function describeCost({ cost, stars }: Attempt, par: number): string {
  if (stars === MAX_STARS) return t`It cost ${cost}, which is par: no cheaper army wins.`;
  if (stars === 2) return t`It cost ${cost}, and par is ${par}. Win at par for the third star.`;
  if (stars === 1)
    return t`It cost ${cost}, and par is ${par}. Win for ${{ limit: twoStarCost(par) }} or less for a second star.`;
  return cost < par
    ? t`It cost ${cost}. The cheapest win, which is par, costs ${par}.`
    : t`It cost ${cost}, and par is ${par}. Any win earns a star.`;
}

/** A chime as each star lands, or the tune of a defeat. */
function useResultSounds(stars: number): void {
  useEffect(() => {
    if (stars === 0) playSound('defeat');
    const timers = Array.from({ length: stars }, (_, index) =>
      setTimeout(playSound, (index + 1) * STARS_APART_MS, index + 1 < stars ? 'star' : 'victory'),
    );
    return () => timers.forEach(clearTimeout);
  }, [stars]);
}

interface AttemptResultProps {
  puzzle: Puzzle;
  army: Army;
  attempt: Attempt;
  onBack: () => void;
  /** Only when a hint should be offered. */
  onHint?: () => void;
  /** The page's own part, which has the main button after a win. */
  children: ReactNode;
}

export function AttemptResult(props: AttemptResultProps): ReactNode {
  const { puzzle, army, attempt, onBack, onHint, children } = props;
  const { won, stars } = attempt;
  const isAtPar = stars === MAX_STARS;
  const isDraw = fight(army, puzzle.enemy, rulesOf(puzzle)).winner === null;
  useResultSounds(stars);
  return (
    <ResultPanel
      part="puzzle-result"
      title={won ? t`Victory` : isDraw ? t({ message: 'Draw', context: 'result' }) : t`Defeat`}
      tone={won ? 'win' : 'loss'}
      badge={
        <span
          className={styles.stars}
          style={{ '--apart': `${STARS_APART_MS}ms` } as CSSProperties}
        >
          <Stars count={stars} className={clsx(won && styles.popping)} />
        </span>
      }
      summary={
        <>
          <Explanation {...{ puzzle, army, isAtPar }} />
          <p className={styles.cost}>{describeCost(attempt, puzzle.par)}</p>
        </>
      }
    >
      {won && children}
      <div className={styles.buttons}>
        {onHint && <Button onClick={onHint}>{t`Get a hint`}</Button>}
        <Button className={clsx(!won && 'primary', isAtPar && 'quiet')} onClick={onBack}>
          {isAtPar ? t`Back to my army` : won ? t`Try for less gold` : t`Try again`}
        </Button>
      </div>
      {!won && children}
    </ResultPanel>
  );
}
