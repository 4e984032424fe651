import { t } from '@lingui/core/macro';
import { Suspense, type ReactNode } from 'react';
import { MAX_TITLE_LENGTH } from '../../../../shared/protocol/limits.ts';
import type { Season } from '../../../../shared/protocol/season.ts';
import { useApi } from '../../../net/use-api.ts';
import { DialogButton } from '../../../ui/Dialog.tsx';
import { LoadingText } from '../../../ui/Loading.tsx';
import { LoadStatus } from '../../../ui/LoadStatus.tsx';
import { choicesOf } from '../../tournament/choices.ts';
import { defaultSettings, NewTournamentForm } from '../../tournament/CreateForm.tsx';

function suggestedName({ name: season, tournaments }: Season): string {
  const number = tournaments.length + 1;
  const full = t({
    message: `${season}, night ${number}`,
    comment: 'The suggested name of a new night.',
  });
  return full.length <= MAX_TITLE_LENGTH ? full : t`Night ${number}`;
}

/** Starts from the settings of the last night, if there is one. */
function NightForm({ season }: { season: Season }): ReactNode {
  const lastId = season.tournaments.at(-1)?.id;
  const loaded = useApi(lastId ? 'GET /api/tournaments/:id' : null, {
    params: { id: lastId ?? '' },
  });
  const last = loaded.value;
  if (lastId && !last) return <LoadStatus of={loaded} />;
  const name = suggestedName(season);
  const first = last
    ? { choices: { ...choicesOf(last), name, startsAt: null }, game: last.game, rules: last.rules }
    : defaultSettings(name);
  return <NewTournamentForm first={first} seasonId={season.id} submitLabel={t`Create the night`} />;
}

interface NewNightButtonProps {
  season: Season;
  label: string;
  className?: string;
}

/** Opens the tournament form, to create a night of the season. */
export function NewNightButton({ season, ...button }: NewNightButtonProps): ReactNode {
  return (
    <DialogButton {...button} title={t`A new night`}>
      <Suspense fallback={<LoadingText />}>
        <NightForm season={season} />
      </Suspense>
    </DialogButton>
  );
}
