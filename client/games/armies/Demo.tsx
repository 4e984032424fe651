import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useEffect, useMemo, useReducer, useState, type ReactNode } from 'react';
import { at } from '../../../shared/engine/at.ts';
import { outcomeOf } from '../../../shared/games/armies/battle.ts';
import { viewOf, type Setup } from '../../../shared/games/armies/view.ts';
import { IconButton } from '../../ui/Button.tsx';
import { reducedMotion } from '../../ui/reduced-motion.ts';
import { useIsOnScreen } from '../../ui/use-is-on-screen.ts';
import { DEMO_BATTLES } from './demo-battles.ts';
import { Field } from './scene/Field.tsx';
import { HealthBars } from './scene/HealthBars.tsx';
import { historyOf, latestOf } from './scene/history.ts';
import { timingOf } from './scene/timing.ts';
import { useRound } from './scene/use-round.ts';
import styles from './Demo.module.css';

const ROUND_MS = 1300;
const VICTORY_MS = 5000;

interface DemoBattleProps {
  setup: Setup;
  isPlaying: boolean;
  onEnd: () => void;
}

function DemoBattle({ setup, isPlaying, onEnd }: DemoBattleProps): ReactNode {
  const [tick, setTick] = useState(0);
  const battle = latestOf(historyOf(setup, tick));
  const view = useMemo(() => viewOf(battle), [battle]);
  const outcome = outcomeOf(battle);
  const isOver = outcome !== null;
  const timing = timingOf({ tick, view, tickMs: isPlaying ? ROUND_MS : 0 }, reducedMotion.matches);
  const { round, formation } = useRound(setup, tick, view, timing);

  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = isOver
      ? setTimeout(onEnd, VICTORY_MS)
      : setTimeout(() => setTick(tick + 1), ROUND_MS);
    return () => clearTimeout(timer);
  }, [tick, isOver, isPlaying, onEnd]);

  return (
    <Field round={round} winner={outcome?.winner}>
      {(layout) => tick > 0 && <HealthBars layout={layout} formation={formation} />}
    </Field>
  );
}

/** Battles that play in the browser, one after another, while they can be seen. */
export function Demo(): ReactNode {
  const [ref, isOnScreen] = useIsOnScreen(true);
  const [isPaused, setPaused] = useState(reducedMotion.matches);
  const [count, next] = useReducer((played: number) => played + 1, 0);
  return (
    <figure ref={ref} className={styles.demo} data-part="demo">
      <DemoBattle
        key={count}
        setup={at(DEMO_BATTLES, count % DEMO_BATTLES.length)}
        isPlaying={isOnScreen && !isPaused}
        onEnd={next}
      />
      <IconButton
        className={styles.pause}
        glyph={isPaused ? 'play' : 'pause'}
        label={isPaused ? t`Start the demo` : t`Stop the demo`}
        onClick={() => setPaused(!isPaused)}
      />
      <figcaption className={clsx('caption', styles.caption)}>{t`Demo`}</figcaption>
    </figure>
  );
}
