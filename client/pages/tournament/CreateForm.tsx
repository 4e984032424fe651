import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { gameEntries } from '../../games/registry.ts';
import { tournamentPath } from '../../net/address.ts';
import { request } from '../../net/request.ts';
import { chosenGame } from '../chosen-game.ts';
import { usePlayerGate } from '../use-player-gate.tsx';
import { DEFAULT_CHOICES } from './choices.ts';
import { saveOrganiserKey } from './organiser-keys.ts';
import { SettingsForm } from './SettingsForm.tsx';

export function CreateForm(): ReactNode {
  const [, navigate] = useLocation();
  const gate = usePlayerGate();
  return (
    <section className="panel stack" aria-labelledby="create">
      <h2 id="create">Run a tournament</h2>
      <SettingsForm
        first={{ choices: DEFAULT_CHOICES, game: chosenGame.get() ?? gameEntries[0].id }}
        action={gate}
        nameField={gate.nameField}
        submitLabel="Create the tournament"
        save={async (settings) => {
          const body = {
            ...settings,
            rounds: settings.rounds ?? undefined,
            minutes: settings.minutes ?? undefined,
            startsAt: settings.startsAt ?? undefined,
          };
          const reply = await request('tournament:create', body);
          if (reply.ok) {
            saveOrganiserKey(reply.tournamentId, reply.key);
            navigate(tournamentPath(reply.tournamentId));
          }
          return reply;
        }}
      />
    </section>
  );
}
