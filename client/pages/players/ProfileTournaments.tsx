import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import swords from 'game-icon:crossed-swords';
import { useState, type ReactNode } from 'react';
import type { Placings } from '../../../shared/protocol/season.ts';
import { useApi } from '../../net/use-api.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { Name } from '../../ui/Name.tsx';
import { PastTournamentList } from './PastTournamentList.tsx';
import styles from './ProfilePage.module.css';
import SeasonList from './SeasonList.tsx';
import { TrophyShelf } from './TrophyShelf.tsx';
import { usePlayerList } from './use-player-list.ts';

const FIRST_PLACINGS = 4;
const MORE_PLACINGS = 20;

/** Told from the viewer's side, so the player's losses are the viewer's wins. */
function Versus({ name, record }: { name: string; record: Placings['versusCaller'] }): ReactNode {
  if (!record || record.wins + record.draws + record.losses === 0) return null;
  const { losses: won, draws: drawn, wins: lost } = record;
  return (
    <p className={clsx('panel', styles.versus)}>
      <Icon outline={swords} />
      <span>
        <Trans>
          In battles against <Name>{name}</Name>, you have won <strong>{won}</strong>, drawn{' '}
          <strong>{drawn}</strong> and lost <strong>{lost}</strong>.
        </Trans>
      </span>
    </p>
  );
}

function PlacingList({ placings }: Pick<Placings, 'placings'>): ReactNode {
  const [shown, setShown] = useState(FIRST_PLACINGS);
  if (placings.length === 0) return null;
  const listed = placings.slice(0, shown);
  return (
    <section className="stack" aria-labelledby="placings">
      <h2 id="placings">{t`Placings`}</h2>
      <PastTournamentList tournaments={listed} />
      {listed.some(({ rank, trophy }) => rank <= 3 && !trophy) && (
        <small className="muted">{t`A trophy needs a place above at least one other person.`}</small>
      )}
      {placings.length > shown && (
        <Button onClick={() => setShown(shown + MORE_PLACINGS)}>{t`Older placings`}</Button>
      )}
    </section>
  );
}

/** A player's trophies, record against the viewer, seasons and placings, as far as they have any. */
export function ProfileTournaments({
  playerId,
  name,
}: {
  playerId: string;
  name: string;
}): ReactNode {
  const params = { id: playerId };
  const results = usePlayerList(useApi('GET /api/players/:id/placings', { params }), () => [
    playerId,
  ]);
  const listed = useApi('GET /api/players/:id/seasons', { params });
  const seasons = listed.value ?? [];
  return (
    <>
      <LoadStatus of={results.error ? results : listed} loading={null} />
      <TrophyShelf
        trophies={results.value?.trophies ?? [0, 0, 0]}
        titles={seasons.filter(({ member }) => member?.champion)}
      />
      <Versus name={name} record={results.value?.versusCaller ?? null} />
      <SeasonList title={t`Seasons`} seasons={seasons} />
      <PlacingList key={playerId} placings={results.value?.placings ?? []} />
    </>
  );
}
