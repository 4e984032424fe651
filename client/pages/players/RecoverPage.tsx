import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import key from 'game-icon:key';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { recover } from '../../net/account.ts';
import { profilePath } from '../../net/address.ts';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { Form, SubmitButton } from '../../ui/Form.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useAction } from '../../ui/use-action.ts';
import { useHash } from '../../ui/use-hash.ts';
import { backUpEarlierDrafts } from '../match/drafts.ts';
import styles from './RecoverPage.module.css';

const CODE_SHAPE = 'xxxx-xxxx-xxxx-xxxx-xxxx';

/** The code is in the URL fragment, which no server or proxy logs. */
export default function RecoverPage(): ReactNode {
  const [, navigate] = useLocation();
  const name = useStore(identity)?.name;
  const linked = useHash();
  const [typed, setTyped] = useState<{ over: string; code: string }>();
  const code = typed?.over === linked ? typed.code : linked;
  const action = useAction();
  const submit = (): void =>
    action.run(async () => {
      const player = await recover(code);
      if (!player.ok) return player;
      backUpEarlierDrafts();
      navigate(profilePath(player.value.id), { replace: true });
      return player;
    });

  return (
    <Notice
      icon={key}
      title={t`Sign in with a recovery code`}
      text={t`Use the code that you saved, or make one on your other device: tap your name in its menu. That device is signed out when you use the code here. If you are new, just type a name in the lobby.`}
    >
      <Form className={clsx('stack', styles.form)} onSubmit={submit}>
        <input
          className="input"
          aria-label={t`Recovery code`}
          placeholder={CODE_SHAPE}
          translate="no"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          value={code}
          onChange={({ target }) => setTyped({ over: linked, code: target.value })}
        />
        {name && (
          <p className="warning">
            <Trans>
              This browser plays as <bdi>{name}</bdi> now. Without a recovery code of their own,
              that player is lost.
            </Trans>
          </p>
        )}
        <SubmitButton action={action} label={t`Continue on this device`} />
      </Form>
    </Notice>
  );
}
