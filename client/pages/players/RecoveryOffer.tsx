import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import key from 'game-icon:key';
import { useState, type ReactNode } from 'react';
import { identity, isGuest } from '../../net/identity.ts';
import { makeRecoveryCode } from '../../net/sign-in.ts';
import { createSavedStore, useStore } from '../../net/store.ts';
import { useApi } from '../../net/use-api.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { useAction, type Task } from '../../ui/use-action.ts';
import { RecoveryCode } from './RecoveryCode.tsx';
import styles from './RecoveryOffer.module.css';

/** The id of the player who declined the offer in this browser. */
const declinedBy = createSavedStore('muster.recoveryDeclined', (saved) =>
  typeof saved === 'string' ? saved : null,
);

function Offer({ playerId }: { playerId: string }): ReactNode {
  const status = useApi('GET /api/me/recovery-code');
  const [code, setCode] = useState<string>();
  const action = useAction();
  const makeCode: Task = async () => {
    const made = await makeRecoveryCode();
    if (made.ok) setCode(made.value.code);
    status.retry();
    return made;
  };

  if (code) {
    return (
      <Dialog title={t`Your recovery code`} onClose={() => setCode(undefined)}>
        <RecoveryCode code={code} />
      </Dialog>
    );
  }
  if (!status.value) return <LoadStatus of={status} loading={null} />;
  if (status.value.hasCode || !status.value.hasSomethingToLose) return null;
  return (
    <section className={clsx('panel', styles.offer)} aria-label={t`Keep your player`}>
      <Icon outline={key} />
      <p>
        {t`Only this browser knows who you are, and it may forget: Safari does after a week away. A recovery code brings your player back, with all that you have won and saved.`}
      </p>
      <div className="row">
        <ActionButton action={action} task={makeCode}>
          {t`Get a code`}
        </ActionButton>
        <Button className="quiet" onClick={() => declinedBy.set(playerId)}>
          {t`No, thanks`}
        </Button>
        <ErrorText message={action.error} />
      </div>
    </section>
  );
}

/** Offers a recovery code to a player who has progress worth keeping and no code yet. */
export default function RecoveryOffer(): ReactNode {
  const [me, declined] = [useStore(identity), useStore(declinedBy)];
  if (!me || isGuest() || declined === me.id) return null;
  return <Offer key={me.id} playerId={me.id} />;
}
