import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { gameEntries } from '../../games/registry.ts';
import { pageLanguage } from '../../i18n/choose-language.ts';
import { tournamentPath } from '../../net/address.ts';
import { request } from '../../net/request.ts';
import { chosenGame } from '../chosen-game.ts';
import { usePlayerGate } from '../use-player-gate.tsx';
import { DEFAULT_CHOICES } from './choices.ts';
import { saveOrganiserKey } from './organiser-keys.ts';
import { SettingsForm, type SettingsFormProps } from './SettingsForm.tsx';

export const defaultSettings = (name = ''): SettingsFormProps['first'] => ({
  choices: { ...DEFAULT_CHOICES, name },
  game: chosenGame.get() ?? gameEntries[0].id,
});

interface NewTournamentFormProps extends Pick<SettingsFormProps, 'first' | 'submitLabel'> {
  /** Makes the tournament a night of this season. */
  seasonId?: string;
}

/** Creates a tournament, and navigates to it. */
export function NewTournamentForm({ seasonId, ...form }: NewTournamentFormProps): ReactNode {
  const [, navigate] = useLocation();
  const gate = usePlayerGate();
  return (
    <SettingsForm
      {...form}
      action={gate}
      nameField={gate.nameField}
      save={async (settings) => {
        const reply = await request('tournament:create', {
          ...settings,
          rounds: settings.rounds ?? undefined,
          minutes: settings.minutes ?? undefined,
          startsAt: settings.startsAt ?? undefined,
          language: pageLanguage,
          seasonId,
        });
        if (reply.ok) {
          saveOrganiserKey(reply.tournamentId, reply.key);
          navigate(tournamentPath(reply.tournamentId));
        }
        return reply;
      }}
    />
  );
}

export function CreateForm(): ReactNode {
  return (
    <section className="panel stack" aria-labelledby="create">
      <h2 id="create">{t`Run a tournament`}</h2>
      <NewTournamentForm first={defaultSettings()} submitLabel={t`Create the tournament`} />
    </section>
  );
}
