import { useEffect, useState } from 'react';
import type { Army } from '../../../../shared/games/armies/army.ts';
import type { Rules } from '../../../../shared/games/armies/rules.ts';
import { identity } from '../../../net/identity.ts';
import type { EditorProps } from '../../game-client.ts';

const UNDO_DEPTH = 50;

interface Steps {
  past: Army[];
  present: Army;
}

interface Undo {
  canUndo: boolean;
  undo: () => void;
  /** For typing, where each letter is not worth a step. */
  changeWithoutStep: (army: Army) => void;
}

/** They outlast the builder, since a draft can be replaced while no builder is showing. */
const keptSteps = new Map<string, Steps>();

/** Every change of the draft is a step that can be undone, whatever made it. */
export function useUndo({ rules, draft, onChange, title }: EditorProps<Rules, Army>): Undo {
  const [key] = useState(() => JSON.stringify([identity.get()?.id, title, rules]));
  const [steps, setSteps] = useState(keptSteps.get(key) ?? { past: [], present: draft });
  const { past, present } = steps;
  if (JSON.stringify(draft) !== JSON.stringify(present)) {
    setSteps({ past: [...past, present].slice(-UNDO_DEPTH), present: draft });
  }
  useEffect(() => {
    keptSteps.set(key, steps);
  }, [key, steps]);

  const goTo = (next: Steps): void => {
    setSteps(next);
    onChange(next.present);
  };
  const previous = past[past.length - 1];
  return {
    canUndo: previous !== undefined,
    undo: () => previous && goTo({ past: past.slice(0, -1), present: previous }),
    changeWithoutStep: (army) => goTo({ past, present: army }),
  };
}
