import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import keyIcon from 'game-icon:key';
import { useState, type ReactNode } from 'react';
import { Field } from '../../ui/Field.tsx';
import { Form, SubmitButton } from '../../ui/Form.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { isolated } from '../../ui/player-name.ts';
import type { Task } from '../../ui/use-action.ts';
import { usePlayerGate } from '../use-player-gate.tsx';
import { saveOrganiserKey } from './organiser-keys.ts';
import styles from './KeyForm.module.css';

const KEY_SHAPE = 'xxxx-xxxx-xxxx-xxxx-xxxx';

interface KeyFormProps {
  /** Of the tournament or season. */
  id: string;
  name: string;
  /** From the page's link, or empty. */
  linkedKey: string;
  claim: (key: string) => ReturnType<Task>;
  onDone: () => void;
  /** Goes below the form. */
  children?: ReactNode;
}

/** A page that takes an organiser's key, and keeps it in this browser once it has worked. */
export function KeyForm({ id, name, linkedKey, claim, onDone, children }: KeyFormProps): ReactNode {
  const gate = usePlayerGate();
  const [typed, setTyped] = useState(linkedKey);
  const submit: Task = async () => {
    // People paste the whole link too.
    const key = typed.replace(/^.*#/, '').trim();
    const reply = await claim(key);
    if (reply.ok) {
      saveOrganiserKey(id, key);
      onDone();
    }
    return reply;
  };
  return (
    <Notice
      icon={keyIcon}
      title={t`Organise from here`}
      text={t`The organiser's key gives this device control of ${{ name: isolated(name) }}.`}
    >
      <Form className={clsx('stack', styles.form)} onSubmit={() => gate.run(submit)}>
        {gate.nameField}
        <Field label={t`Organiser's key`}>
          <input
            className="input"
            placeholder={KEY_SHAPE}
            translate="no"
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </Field>
        <SubmitButton action={gate} label={t`Take control`} />
      </Form>
      {children}
    </Notice>
  );
}
