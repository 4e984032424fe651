import { useState } from 'react';
import type { Result } from '../../../shared/engine/result.ts';
import { UNREACHABLE } from '../../net/http.ts';
import { useAction, type Action } from '../../ui/use-action.ts';
import type { Film } from './film.ts';

type Studio = typeof import('./film.ts');

export interface Screening extends Omit<Action, 'run'> {
  film: Film | null;
  show: (make: (studio: Studio) => Result<Film> | Promise<Result<Film>>) => void;
  close: () => void;
}

/** The film that is showing, if any. The engine is fetched only when someone first asks for one. */
export function useScreening(): Screening {
  const [film, setFilm] = useState<Film | null>(null);
  const { run, ...status } = useAction();
  const show: Screening['show'] = (make) =>
    run(async () => {
      const studio = await import('./film.ts').catch(() => null);
      const made = studio ? await make(studio) : UNREACHABLE;
      if (made.ok) setFilm(made.value);
      return made;
    });
  return { ...status, film, show, close: () => setFilm(null) };
}
