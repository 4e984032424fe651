import { useEffect, useState } from 'react';
import type { Result } from '../../../shared/engine/result.ts';
import { useAction, type Action } from '../../ui/use-action.ts';
import type { PlayableReplay } from './playable-replay.ts';

type Builders = typeof import('./playable-replay.ts');

export interface ReplayState extends Omit<Action, 'run'> {
  replay: PlayableReplay | null;
  show: (
    make: (builders: Builders) => Result<PlayableReplay> | Promise<Result<PlayableReplay>>,
  ) => void;
  close: () => void;
}

/** Holds the open replay, if any. The engine's code is loaded on the first call of `show`. */
export function useReplay(): ReplayState {
  const [replay, setReplay] = useState<PlayableReplay | null>(null);
  const { run, ...status } = useAction();
  // An open replay looks like a page of its own, so the browser's Back button closes it.
  useEffect(() => {
    const onBack = (): void => setReplay(null);
    window.addEventListener('popstate', onBack);
    return () => window.removeEventListener('popstate', onBack);
  }, []);

  const show: ReplayState['show'] = (make) =>
    run(async () => {
      const made = await make(await import('./playable-replay.ts'));
      if (!made.ok) return made;
      history.pushState(null, '');
      setReplay(made.value);
      return made;
    });
  return { ...status, replay, show, close: () => history.back() };
}
