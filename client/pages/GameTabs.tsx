import { clsx } from 'clsx';
import { useDeferredValue, useLayoutEffect, type ComponentType, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { GameClient } from '../games/game-client.ts';
import { useGame } from '../games/use-game.ts';
import { createStore, useStore } from '../net/store.ts';
import { chosenGame } from './chosen-game.ts';
import { GamePicker } from './GamePicker.tsx';
import { NotFoundPage } from './NotFoundPage.tsx';
import styles from './GameTabs.module.css';

interface GameTabsProps {
  /** The game in the URL. Without one, the page shows the game that was last chosen. */
  id: string | undefined;
  page: ComponentType<{ game: GameClient }>;
  isNarrow?: boolean;
}

/** Links that name no game were shared while this was the default. The site's own links name one. */
const UNNAMED_GAME = 'armies';

const areTabsHidden = createStore(false);

/** Hides the tabs while a page needs the whole screen. */
export function useHiddenGameTabs(isHidden: boolean): void {
  useLayoutEffect(() => {
    areTabsHidden.set(isHidden);
    return () => areTabsHidden.set(false);
  }, [isHidden]);
}

/** Shows a page for one game, under tabs that switch between the games. */
export function GameTabs({ id, page: Page, isNarrow = false }: GameTabsProps): ReactNode {
  const [location, navigate] = useLocation();
  const chosen = useStore(chosenGame) ?? UNNAMED_GAME;
  const isHidden = useStore(areTabsHidden);
  const game = useGame(useDeferredValue(id ?? chosen));
  if (!game) return <NotFoundPage />;
  const choose = (other: string): void => {
    chosenGame.set(other);
    // The address may hold more than the game, such as a shared army.
    if (other !== (id ?? chosen)) navigate(`/${location.split('/')[1] ?? ''}/${other}`);
  };
  return (
    <>
      <div className={clsx('page', isNarrow && 'narrow', styles.tabs)} hidden={isHidden}>
        <GamePicker value={game.id} onChange={choose} />
      </div>
      <Page key={game.id} game={game} />
    </>
  );
}
