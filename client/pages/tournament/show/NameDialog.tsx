import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Form, SubmitButton } from '../../../ui/Form.tsx';
import { usePlayerGate } from '../../use-player-gate.tsx';

interface NameDialogProps {
  onNamed: () => void;
  onClose: () => void;
}

/** Makes a player for a visitor's first pick. */
export function NameDialog({ onNamed, onClose }: NameDialogProps): ReactNode {
  const gate = usePlayerGate();
  const submit = (): void =>
    gate.run(() => {
      onNamed();
      onClose();
      return Promise.resolve({ ok: true });
    });
  return (
    <Dialog title={t`Who is picking?`} onClose={onClose}>
      <Form onSubmit={submit}>
        <p className="muted">
          {t`Your name is for the list of best predictors. It does not enter you in the tournament.`}
        </p>
        {gate.nameField}
        <SubmitButton action={gate} label={t`Save my pick`} />
      </Form>
    </Dialog>
  );
}
