import { useState } from 'react';
import type { ErrorResult } from '../../shared/engine/result.ts';
import { errorText } from '../i18n/translate.ts';

export type Task = () => Promise<{ ok: true } | ErrorResult>;

export interface Action {
  isBusy: boolean;
  error: string | null;
  run: (task: Task) => void;
}

/** Tracks a request that a button sends. Presses are ignored while it is pending. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false, error: null });
  const run: Action['run'] = (task) => {
    if (state.isBusy) return;
    setState({ isBusy: true, error: null });
    void task().then((reply) =>
      setState({ isBusy: false, error: reply.ok ? null : errorText(reply.error) }),
    );
  };
  return { ...state, run };
}
