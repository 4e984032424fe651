import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';

interface SignedOutDialogProps {
  name: string;
  onStartAfresh: () => void;
  onClose: () => void;
}

/** Asks before a signed-out device creates a new player, which would replace its old one. */
export function SignedOutDialog({ name, onStartAfresh, onClose }: SignedOutDialogProps): ReactNode {
  return (
    <Dialog title={t`You are signed out`} onClose={onClose}>
      <p>
        <Trans>
          This device played as <bdi>{name}</bdi>. To go on with that player, sign in with a
          recovery code.
        </Trans>
      </p>
      <Link href="/recover" className="button primary">
        {t`Sign in with a code`}
      </Link>
      <p className="muted">
        {t`A new player starts with no rating, no matches, no stars and nothing saved.`}
      </p>
      <Button onClick={onStartAfresh}>{t`Start as a new player`}</Button>
    </Dialog>
  );
}
