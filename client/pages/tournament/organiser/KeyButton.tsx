import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { ErrorResult } from '../../../../shared/engine/result.ts';
import { useStore } from '../../../net/store.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { DialogButton } from '../../../ui/Dialog.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { useAction, type Task } from '../../../ui/use-action.ts';
import { ShareLink } from '../../ShareLink.tsx';
import { saveOrganiserKey, organiserKeys } from '../organiser-keys.ts';
import styles from './KeyButton.module.css';

interface KeyButtonProps {
  /** Of the tournament or season. */
  id: string;
  /** The page that takes the key. */
  claimPath: string;
  address?: string | null;
  replace: () => Promise<{ ok: true; key: string } | ErrorResult>;
  /** Shown in place of a key that this browser does not hold. */
  withoutKey?: string;
  /** Says what the key controls. */
  children: ReactNode;
}

const NOT_HELD = t`This browser does not hold the key, and the server cannot show it again.`;

/** Shows the organiser's key of a tournament or season, and replaces it. */
export function KeyButton(props: KeyButtonProps): ReactNode {
  const { id, claimPath, address, replace, withoutKey = NOT_HELD, children } = props;
  const key = useStore(organiserKeys)[id];
  const action = useAction();
  const renew: Task = async () => {
    const reply = await replace();
    if (reply.ok) saveOrganiserKey(id, reply.key);
    return reply;
  };
  return (
    <DialogButton label={t`Organiser's key`} title={t`Organiser's key`}>
      {typeof key === 'string' ? (
        <ShareLink path={`${claimPath}#${key}`} base={address} label={t`Organiser's link`}>
          <p>{t`Scan it with your phone or write it down, and keep it off the projector.`}</p>
          {children}
          <code className={styles.code} translate="no">
            {key}
          </code>
        </ShareLink>
      ) : (
        <p>{withoutKey}</p>
      )}
      <ErrorText message={action.error} />
      <ActionButton action={action} task={renew}>
        {t`Make a new key, and lock other devices out`}
      </ActionButton>
    </DialogButton>
  );
}
