import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { MAX_CHAT_LENGTH } from '../../../shared/protocol/limits.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Field, Select } from '../../ui/Field.tsx';
import { Form } from '../../ui/Form.tsx';
import { useAction } from '../../ui/use-action.ts';
import type { OperatorCommand } from './use-overview.ts';

export function AnnouncementForm({
  isShowing,
  command,
}: {
  isShowing: boolean;
  command: OperatorCommand;
}): ReactNode {
  const [text, setText] = useState(t`The server restarts for an update.`);
  const [restartInSeconds, setRestart] = useState<number | undefined>(300);
  const action = useAction();
  return (
    <Form
      className="panel stack"
      aria-labelledby="announce"
      onSubmit={() =>
        action.run(command('PUT /api/operator/announcement', { body: { text, restartInSeconds } }))
      }
    >
      <h2 id="announce">{t`Announce`}</h2>
      <Field label={t`Message to everyone`}>
        <input
          className="input"
          dir="auto"
          maxLength={MAX_CHAT_LENGTH}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
      <Select
        label={t`Countdown to a restart`}
        options={[undefined, 60, 300, 900]}
        value={restartInSeconds}
        labelOf={(seconds) =>
          seconds
            ? t`${{ minutes: seconds / 60 }} min`
            : t({ message: 'None', context: 'countdown' })
        }
        onChange={setRestart}
      />
      <p className="muted">{t`The countdown only tells people. You restart the server yourself.`}</p>
      <ErrorText message={action.error} />
      <div className="row">
        <Button type="submit" className="primary" aria-disabled={action.isBusy}>
          {t`Announce`}
        </Button>
        {isShowing && (
          <ActionButton action={action} task={command('DELETE /api/operator/announcement', {})}>
            {t`Remove the announcement`}
          </ActionButton>
        )}
      </div>
    </Form>
  );
}
