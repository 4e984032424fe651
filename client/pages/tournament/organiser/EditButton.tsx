import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { request } from '../../../net/request.ts';
import { DialogButton } from '../../../ui/Dialog.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { choicesOf } from '../choices.ts';
import { SettingsForm } from '../SettingsForm.tsx';

/** Changes the name and settings, before the start. */
export function EditButton({ tournament }: { tournament: Tournament }): ReactNode {
  const action = useAction();
  const { id: tournamentId, game, rules } = tournament;
  return (
    <DialogButton label={t`Edit`} title={t`Name and settings`}>
      {(close) => (
        <>
          {tournament.standings.some(({ bot }) => !bot) && (
            <p className="muted">
              {t`If you change the game or its rules, what entrants have built in practice is kept only if it is still legal.`}
            </p>
          )}
          <SettingsForm
            first={{ choices: choicesOf(tournament), game, rules }}
            action={action}
            submitLabel={t`Save the changes`}
            save={async (settings) => {
              const reply = await request('tournament:edit', {
                tournamentId,
                ...settings,
                minutes: settings.minutes ?? undefined,
              });
              if (reply.ok) close();
              return reply;
            }}
          />
        </>
      )}
    </DialogButton>
  );
}
