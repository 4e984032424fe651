import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { identity } from '../../../net/identity.ts';
import { useStore } from '../../../net/store.ts';
import { useApi } from '../../../net/use-api.ts';
import { NextNightButton } from '../../season/organiser/NextNightButton.tsx';
import { ProjectorLink } from '../ProjectorLink.tsx';
import { ExportButtons } from './ExportButtons.tsx';
import { MoreButton } from './MoreButton.tsx';
import { SeasonLink } from './SeasonLink.tsx';
import styles from './OrganiserPanel.module.css';

/** The organiser's controls after the end. */
export function FinishedControls({ tournament }: { tournament: Tournament }): ReactNode {
  const { id, seasonId } = tournament;
  const myId = useStore(identity)?.id ?? '';
  const season = useApi(seasonId ? 'GET /api/seasons/:id' : null, {
    params: { id: seasonId ?? '' },
  }).value;
  // Someone who has only this night's key does not organise its season.
  const offersNextNight = season !== null && !season.closed && season.organiserIds.includes(myId);
  return (
    <div className={clsx('row', styles.buttons)}>
      {offersNextNight && <NextNightButton seasonId={season.id} />}
      <SeasonLink tournament={tournament} />
      <ExportButtons kind="tournaments" id={id} />
      <ProjectorLink tournamentId={id} />
      <MoreButton tournament={tournament} canClone={!offersNextNight} />
    </div>
  );
}
