import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { succeed } from '../../../../shared/engine/result.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Form, SubmitButton } from '../../../ui/Form.tsx';
import { usePlayerGate } from '../../use-player-gate.tsx';

/** Calls `onClose` once the visitor has a name, or has declined to give one. */
export function NameDialog({ onClose }: { onClose: () => void }): ReactNode {
  const gate = usePlayerGate();
  const submit = (): void =>
    gate.run(() => {
      onClose();
      return Promise.resolve(succeed(null));
    });
  return (
    <Dialog title={t`Who is fighting?`} onClose={onClose}>
      <Form onSubmit={submit}>
        <p className="muted">
          {t`Every attempt at today’s puzzle counts, and a win puts your name in its table.`}
        </p>
        {gate.nameField}
        <SubmitButton action={gate} label={t`Join and fight`} />
      </Form>
    </Dialog>
  );
}
