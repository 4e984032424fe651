import type { ReactNode } from 'react';
import type { GameClient } from '../../games/game-client.ts';
import { DialogButton } from '../../ui/Dialog.tsx';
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
  return (
    <DialogButton label="Share" className="quiet" fullLabel={label} title={shared.name}>
      {() => (
        <ShareLink
          path={`/workshop/${game.id}#${writeFragment(shared)}`}
          label={`Link to this ${game.loadoutKind}`}
        >
          <p className="muted">
            It opens this {game.loadoutKind} in the workshop, as it is now. Later changes are not
            shared.
          </p>
        </ShareLink>
      )}
    </DialogButton>
  );
}
