import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { MAX_PLAYER_NAME_LENGTH } from '../../../../shared/protocol/limits.ts';
import type { Season } from '../../../../shared/protocol/season.ts';
import { pageError } from '../../../i18n/translate.ts';
import { registerGuest, rename } from '../../../net/account.ts';
import { identity } from '../../../net/identity.ts';
import { Field } from '../../../ui/Field.tsx';
import { Form, SubmitButton } from '../../../ui/Form.tsx';
import type { Task } from '../../../ui/use-action.ts';
import { NO_NAME, usePlayerGate } from '../../use-player-gate.tsx';
import { clearProvisional, isProvisional } from './provisional-player.ts';

interface GuestFormProps {
  season: Season;
  /** The guest is not the phone's player, so they get one of their own in this tab. */
  isBorrower: boolean;
  /** Called once this page plays under the guest's name. */
  onNamed: () => void;
}

export function GuestForm({ season, isBorrower, onNamed }: GuestFormProps): ReactNode {
  const gate = usePlayerGate();
  const [name, setName] = useState('');
  // The gate asks for a name only where there is no player at all.
  const [takeName] = useState(() => {
    if (isProvisional(season.id)) return rename;
    return isBorrower ? registerGuest : null;
  });
  const [playerName] = useState(identity.get()?.name);
  const enter: Task = async () => {
    if (takeName) {
      const named = name.trim()
        ? await takeName(name.trim())
        : pageError('ERR_BAD_REQUEST', NO_NAME);
      if (!named.ok) return named;
      clearProvisional();
    }
    onNamed();
    return { ok: true };
  };
  return (
    <Form onSubmit={() => gate.run(enter)}>
      <p className="muted">
        {season.enrolsGuests
          ? t`New here? You become a member when this night ends. If you are one already, pick your name instead, or you earn no season points.`
          : t`A guest plays like everyone else, but earns no points in the season's table.`}
      </p>
      {takeName && (
        <Field label={t`Your name`}>
          <input
            className="input"
            dir="auto"
            autoComplete="off"
            enterKeyHint="go"
            maxLength={MAX_PLAYER_NAME_LENGTH}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        </Field>
      )}
      {!takeName && playerName && (
        <p>
          <Trans>
            You enter as <bdi>{playerName}</bdi>.
          </Trans>
        </p>
      )}
      {gate.nameField}
      <SubmitButton action={gate} label={t`Enter the tournament`} />
    </Form>
  );
}
