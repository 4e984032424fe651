import { useDeferredValue, type ComponentType, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { GameClient } from '../games/game-client.ts';
import { useGame } from '../games/use-game.ts';
import { useStore } from '../net/store.ts';
import { chosenGame } from './chosen-game.ts';
import { GamePicker } from './GamePicker.tsx';
import { NotFoundPage } from './NotFoundPage.tsx';

interface ForGameProps {
  /** The game that was last chosen, if the address names none. */
  id: string | undefined;
  page: ComponentType<{ game: GameClient }>;
  isNarrow?: boolean;
}

export function ForGame({ id, page: Page, isNarrow = false }: ForGameProps): ReactNode {
  const [location, navigate] = useLocation();
  const chosen = useStore(chosenGame);
  const game = useGame(useDeferredValue(id ?? chosen));
  if (!game) return <NotFoundPage />;
  const choose = (other: string): void => {
    chosenGame.set(other);
    navigate(`/${location.split('/')[1] ?? ''}/${other}`);
  };
  return (
    <>
      <div className={isNarrow ? 'page narrow game-tabs' : 'page game-tabs'}>
        <GamePicker value={game.id} onChange={choose} />
      </div>
      <Page key={game.id} game={game} />
    </>
  );
}
