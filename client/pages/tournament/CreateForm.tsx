import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import {
  DEFAULT_BREAK_SECONDS,
  DEFAULT_PREPARE_SECONDS,
} from '../../../shared/tournaments/formats.ts';
import { tournamentPath } from '../../net/address.ts';
import { request } from '../../net/request.ts';
import { chosenGame } from '../chosen-game.ts';
import { usePlayerGate } from '../use-player-gate.tsx';
import { keepKey } from './keys.ts';
import { TermsForm, type Choices } from './TermsForm.tsx';

const FIRST_CHOICES: Choices = {
  name: '',
  format: 'swiss',
  bestOf: 1,
  rounds: null,
  topCut: 0,
  prepareSeconds: DEFAULT_PREPARE_SECONDS,
  breakSeconds: DEFAULT_BREAK_SECONDS,
  private: false,
};

export function CreateForm(): ReactNode {
  const [, navigate] = useLocation();
  const gate = usePlayerGate();
  return (
    <section className="panel stack" aria-labelledby="create">
      <h2 id="create">Run a tournament</h2>
      <TermsForm
        first={{ choices: FIRST_CHOICES, game: chosenGame.get() }}
        action={gate}
        nameField={gate.nameField}
        submitLabel="Create the tournament"
        save={async (terms) => {
          const body = { ...terms, rounds: terms.rounds ?? undefined };
          const reply = await request('tournament:create', body);
          if (reply.ok) {
            keepKey(reply.tournamentId, reply.key);
            navigate(tournamentPath(reply.tournamentId));
          }
          return reply;
        }}
      />
    </section>
  );
}
