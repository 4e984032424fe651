import { useState, type ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { request } from '../../../net/request.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { SettingsForm } from '../SettingsForm.tsx';

/** Changes the name and settings, before the start. */
export function EditButton({ tournament }: { tournament: Tournament }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const action = useAction();
  const { id: tournamentId, game, rules, name, format, bestOf, rounds, topCut } = tournament;
  const { prepareSeconds, breakSeconds } = tournament;
  const choices = {
    ...{ name, format, bestOf, rounds, topCut, prepareSeconds, breakSeconds },
    private: tournament.private,
  };
  return (
    <>
      <Button onClick={() => setOpen(true)}>Edit</Button>
      {isOpen && (
        <Dialog title="Name and settings" onClose={() => setOpen(false)}>
          {tournament.standings.some(({ bot }) => !bot) && (
            <p className="muted">
              If you change the game or its rules, what entrants have built in practice is kept only
              if it is still legal.
            </p>
          )}
          <SettingsForm
            first={{ choices, game, rules }}
            action={action}
            submitLabel="Save the changes"
            save={async (settings) => {
              const reply = await request('tournament:edit', { tournamentId, ...settings });
              if (reply.ok) setOpen(false);
              return reply;
            }}
          />
        </Dialog>
      )}
    </>
  );
}
