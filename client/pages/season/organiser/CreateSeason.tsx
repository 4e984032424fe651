import { t } from '@lingui/core/macro';
import laurels from 'game-icon:laurels-trophy';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { seasonPath } from '../../../net/address.ts';
import { request } from '../../../net/request.ts';
import { DialogButton } from '../../../ui/Dialog.tsx';
import { Form, SubmitButton } from '../../../ui/Form.tsx';
import type { Task } from '../../../ui/use-action.ts';
import { saveOrganiserKey } from '../../tournament/organiser-keys.ts';
import { usePlayerGate } from '../../use-player-gate.tsx';
import { SeasonFields, type SeasonChoices } from './SeasonFields.tsx';
import { Step } from './Step.tsx';

function SeasonForm(): ReactNode {
  const [, navigate] = useLocation();
  const gate = usePlayerGate();
  const [chosen, setChosen] = useState<SeasonChoices>({ name: '', counted: null });
  const create: Task = async () => {
    const { name, counted } = chosen;
    const reply = await request('season:create', { name, counted: counted ?? undefined });
    if (reply.ok) {
      saveOrganiserKey(reply.seasonId, reply.key);
      navigate(seasonPath(reply.seasonId));
    }
    return reply;
  };
  return (
    <Form onSubmit={() => gate.run(create)}>
      <SeasonFields chosen={chosen} onChange={setChosen} nameField={gate.nameField} />
      <SubmitButton action={gate} label={t`Create the season`} />
    </Form>
  );
}

/** The form is in a dialog, since the tournament's form on the same page also asks for a name. */
export function CreateSeason(): ReactNode {
  return (
    <section className="panel" aria-label={t`Run a season`}>
      <Step
        icon={laurels}
        title={t`Run a season`}
        text={t`Does your club meet every week? A season adds its nights up in one table, and ends with a champion.`}
      >
        <DialogButton label={t`Start a season`} title={t`A new season`}>
          <SeasonForm />
        </DialogButton>
      </Step>
    </section>
  );
}
