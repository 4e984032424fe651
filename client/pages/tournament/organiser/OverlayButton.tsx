import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { overlayPath } from '../../../net/address.ts';
import { useShareLink } from '../../../net/use-api.ts';
import { CopyButton } from '../../../ui/CopyButton.tsx';
import { DialogButton } from '../../../ui/Dialog.tsx';

function OverlayLink({ tournament }: { tournament: Tournament }): ReactNode {
  const link = useShareLink(overlayPath(tournament.id), tournament.address) ?? '';
  return (
    <div className="field-row">
      <input
        className="input"
        aria-label={t`Overlay link`}
        translate="no"
        readOnly
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <CopyButton text={link} label={t`Copy link`} className="primary" />
    </div>
  );
}

export function OverlayButton({ tournament }: { tournament: Tournament }): ReactNode {
  return (
    <DialogButton label={t`Stream overlay`} title={t`Stream overlay`}>
      <p>
        {t`Add this link as a browser source in a streaming program such as OBS, to put the featured match's names, score and clock over your picture.`}
      </p>
      <OverlayLink tournament={tournament} />
    </DialogButton>
  );
}
