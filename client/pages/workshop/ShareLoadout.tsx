import { useState, type ReactNode } from 'react';
import type { GameClient } from '../../games/game-client.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { ShareLink } from '../ShareLink.tsx';
import { writeFragment, type SharedLoadout } from './link.ts';

interface ShareLoadoutProps {
  game: GameClient;
  shared: SharedLoadout;
  label?: string;
}

export function ShareLoadout({
  game,
  shared,
  label = `Share ${shared.name}`,
}: ShareLoadoutProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button className="quiet" aria-label={label} onClick={() => setOpen(true)}>
        Share
      </Button>
      {isOpen && (
        <Dialog title={shared.name} onClose={() => setOpen(false)}>
          <ShareLink
            path={`/workshop/${game.id}#${writeFragment(shared)}`}
            label={`Link to this ${game.loadoutNoun}`}
          >
            <p className="muted">
              It opens this {game.loadoutNoun} in the workshop, as it is now. Later changes are not
              shared.
            </p>
          </ShareLink>
        </Dialog>
      )}
    </>
  );
}
