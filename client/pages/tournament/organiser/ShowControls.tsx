import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { request } from '../../../net/request.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { Button } from '../../../ui/Button.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { ProjectorLink } from '../ProjectorLink.tsx';
import { FeatureButton } from './FeatureButton.tsx';
import { OverlayButton } from './OverlayButton.tsx';
import { showSentence } from './status-text.ts';
import styles from './OrganiserPanel.module.css';

/** What an organiser or a commentator needs for the show. `StartBar` releases a held start. */
export function ShowControls({ tournament }: { tournament: Tournament }): ReactNode {
  const action = useAction();
  const { id: tournamentId, phase, held, startsAt } = tournament;
  const hasStarted = phase !== 'open';
  const canHold = hasStarted || startsAt !== null;
  return (
    <div className={clsx('stack', styles.group)} role="group" aria-labelledby="show">
      <h2 id="show" className="caption">
        {t`The show`}
      </h2>
      <div className={clsx('row', styles.buttons)}>
        {held && <Button aria-disabled>{t`Start is held`}</Button>}
        {!held && canHold && (
          <ActionButton
            action={action}
            task={() => request('tournament:hold', { tournamentId, held: true })}
          >
            {t`Hold the start`}
          </ActionButton>
        )}
        {hasStarted && <FeatureButton tournament={tournament} />}
        {hasStarted && <ProjectorLink tournamentId={tournamentId} />}
        <OverlayButton tournament={tournament} />
      </div>
      <ErrorText message={action.error} />
      {canHold && <p className="muted">{showSentence(tournament)}</p>}
    </div>
  );
}
