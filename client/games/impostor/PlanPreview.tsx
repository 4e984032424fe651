import { t } from '@lingui/core/macro';
import { useEffect, useState, type ReactNode } from 'react';
import { at } from '../../../shared/engine/at.ts';
import { rehearse } from '../../../shared/games/impostor/board.ts';
import { placeIn } from '../../../shared/games/impostor/cycle.ts';
import type { Plan } from '../../../shared/games/impostor/plan.ts';
import { CYCLE_MS, type Rules } from '../../../shared/games/impostor/rules.ts';
import { Button } from '../../ui/Button.tsx';
import { Glyph } from '../../ui/Icon.tsx';
import { reducedMotion } from '../../ui/reduced-motion.ts';
import { Characters, KillRange, type PlacedCharacter } from './field/Characters.tsx';
import { TaskMark } from './field/EventMarks.tsx';
import styles from './PlanPreview.module.css';

interface Preview {
  cycle: number;
  isPlaying: boolean;
  toggle: () => void;
  pauseAt: (cycle: number) => void;
}

export function usePreview(cycles: number): Preview {
  const [isPlaying, setPlaying] = useState(!reducedMotion.matches);
  const [cycle, setCycle] = useState(0);
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setInterval(() => setCycle((last) => (last < cycles ? last + 1 : 0)), CYCLE_MS);
    return () => clearInterval(timer);
  }, [isPlaying, cycles]);
  return {
    cycle: Math.min(cycle, cycles),
    isPlaying,
    toggle: () => setPlaying(!isPlaying),
    pauseAt: (to) => {
      setPlaying(false);
      setCycle(to);
    },
  };
}

export function PreviewBar({ preview, cycles }: { preview: Preview; cycles: number }): ReactNode {
  const { cycle, isPlaying, toggle, pauseAt } = preview;
  return (
    <div className={styles.bar}>
      <Button
        className="square"
        aria-label={isPlaying ? t`Pause the preview` : t`Play the preview`}
        onClick={toggle}
      >
        <Glyph name={isPlaying ? 'pause' : 'play'} />
      </Button>
      <input
        type="range"
        aria-label={t`Cycle of the preview`}
        min={0}
        max={cycles}
        value={cycle}
        onChange={({ target }) => pauseAt(target.valueAsNumber)}
      />
      <span className="muted">{t`Cycle ${cycle}`}</span>
    </div>
  );
}

interface PlanPreviewProps {
  /** Its routes may be unfinished or empty. */
  plan: Plan;
  rules: Rules;
  cycle: number;
  /** `real`: it kills. `shown`: it is highlighted but harmless. `faint`: it is dimmed. */
  mode: 'real' | 'shown' | 'faint';
}

/** A plan's characters at one cycle of its preview. */
export function PlanPreview({ plan, rules, cycle, mode }: PlanPreviewProps): ReactNode {
  const crew = plan.crew.filter(({ route }) => route.length > 0);
  const { impostor } = plan;
  const progress = rehearse(crew, mode === 'real' ? impostor : null, rules, cycle);
  const characters = progress.map(({ death }, index): PlacedCharacter => {
    const character = at(crew, index);
    const state = death ? 'dead' : mode === 'shown' ? 'faint' : undefined;
    return { character, place: placeIn(character.route, death?.cycle ?? cycle), state };
  });
  const place = impostor.route.length > 0 ? placeIn(impostor.route, cycle) : null;
  if (place)
    characters.push({ character: impostor, place, state: mode === 'faint' ? mode : undefined });
  return (
    <g className={styles.preview}>
      {place && mode !== 'faint' && <KillRange place={place} range={rules.killRange} />}
      <Characters characters={characters} />
      {crew.map(
        ({ role }, index) =>
          mode !== 'shown' &&
          at(progress, index).lastTask?.cycle === cycle && (
            <TaskMark
              key={`${cycle} ${index}`}
              place={at(characters, index).place}
              role={role}
              points={rules.stations[role].points}
            />
          ),
      )}
    </g>
  );
}
