import { useEffect, useState } from 'react';
import type { Result } from '../../../shared/engine/result.ts';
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
  // A film looks like a page of its own, so the browser's Back closes it.
  useEffect(() => {
    const onBack = (): void => setFilm(null);
    window.addEventListener('popstate', onBack);
    return () => window.removeEventListener('popstate', onBack);
  }, []);

  const show: Screening['show'] = (make) =>
    run(async () => {
      const made = await make(await import('./film.ts'));
      if (!made.ok) return made;
      history.pushState(null, '');
      setFilm(made.value);
      return made;
    });
  return { ...status, film, show, close: () => history.back() };
}
