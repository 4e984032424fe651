import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { GameClient } from '../../games/game-client.ts';
import { DialogButton } from '../../ui/Dialog.tsx';
import { ShareLink } from '../ShareLink.tsx';
import { writeFragment, type SharedLoadout } from './link.ts';
import { linkToThis } from './wording.ts';

interface ShareLoadoutProps {
  game: GameClient;
  shared: SharedLoadout;
  label?: string;
}

export function ShareLoadout({
  game,
  shared,
  label = t`Share ${{ name: shared.name }}`,
}: ShareLoadoutProps): ReactNode {
  return (
    <DialogButton label={t`Share`} className="quiet" fullLabel={label} title={shared.name}>
      {() => (
        <ShareLink
          path={`/workshop/${game.id}#${writeFragment(shared)}`}
          label={linkToThis(game.loadoutKind)}
        >
          <p className="muted">
            {t`The link opens it in the workshop, as it is now. Later changes are not shared.`}
          </p>
        </ShareLink>
      )}
    </DialogButton>
  );
}
