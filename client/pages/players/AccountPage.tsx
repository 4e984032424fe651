import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import helm from 'game-icon:visored-helm';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Player } from '../../../shared/protocol/http.ts';
import { MAX_PLAYER_NAME_LENGTH } from '../../../shared/protocol/limits.ts';
import { deleteMyData, rename } from '../../net/account.ts';
import { BASE_PATH, profilePath } from '../../net/address.ts';
import { identity, isGuest, saveGuest } from '../../net/identity.ts';
import { makeRecoveryCode } from '../../net/sign-in.ts';
import { useStore } from '../../net/store.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { withoutDialogEntries } from '../../ui/dialog-history.ts';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Form } from '../../ui/Form.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { PageTitle } from '../../ui/PageTitle.tsx';
import { useAction, type Task } from '../../ui/use-action.ts';
import { RecoveryCode } from './RecoveryCode.tsx';

function RenameForm({ me }: { me: Player }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const { run, error, isBusy } = useAction();
  const { name: savedName } = me;
  const name = typed ?? savedName;
  return (
    <Form className="panel stack" aria-labelledby="rename" onSubmit={() => run(() => rename(name))}>
      <h2 id="rename">{t({ message: 'Name', context: 'person' })}</h2>
      <div className="field-row">
        <input
          className="input"
          aria-label={t`Your name`}
          dir="auto"
          maxLength={MAX_PLAYER_NAME_LENGTH}
          value={name}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" aria-disabled={isBusy}>
          {t`Rename`}
        </Button>
      </div>
      <ErrorText message={error} />
      <p role="status" className="muted">
        <Trans>
          Others see you as <bdi>{savedName}</bdi>. Finished matches keep the name you had then.
        </Trans>
      </p>
    </Form>
  );
}

function RecoverySection(): ReactNode {
  const [code, setCode] = useState<string>();
  const action = useAction();
  const makeCode: Task = async () => {
    const made = await makeRecoveryCode();
    if (made.ok) setCode(made.value.code);
    return made;
  };
  return (
    <section className="panel stack" aria-labelledby="move">
      <h2 id="move">{t`Move to another device`}</h2>
      {code ? (
        <RecoveryCode code={code} />
      ) : (
        <>
          <p className="muted">
            {t`You have no password: only this browser is signed in as you. A recovery code brings your rating, matches, puzzle stars and saved armies and decks to another device, or back if this one is lost. Making a code cancels any earlier one.`}
          </p>
          <ErrorText message={action.error} />
          <div className="row">
            <ActionButton action={action} task={makeCode}>
              {t`Make a recovery code`}
            </ActionButton>
            <Link href="/recover" className="button quiet">
              {t`Use a code`}
            </Link>
          </div>
        </>
      )}
    </section>
  );
}

/** Reloads the page afterwards, which clears the drafts that are still in memory. */
const deleteAndStartOver: Task = async () => {
  const deleted = await deleteMyData();
  if (deleted.ok) withoutDialogEntries(() => location.assign(`${BASE_PATH}/me?deleted`));
  return deleted;
};

export default function AccountPage(): ReactNode {
  const me = useStore(identity);
  if (!me) {
    const title = location.search === '?deleted' ? t`Your data is deleted` : t`Nobody is signed in`;
    return (
      <Notice icon={helm} title={title} text={t`Type a name in the lobby to play as someone new.`}>
        <Link href="/" className="button primary">
          {t`Back to the lobby`}
        </Link>
      </Notice>
    );
  }
  return (
    <div className="page narrow">
      <PageTitle title={t`You`} />
      <div className="page-head">
        <h1>
          <bdi>{me.name}</bdi>
        </h1>
        <Link href={profilePath(me.id)} className="button primary">
          {t`Rating and matches`}
        </Link>
      </div>
      {isGuest() && (
        <p className="panel row">
          {t`You are a guest in this tab.`}
          <Button onClick={() => saveGuest(null)}>{t`Give the device back`}</Button>
        </p>
      )}
      <RenameForm me={me} />
      <RecoverySection />
      <section className="panel stack" aria-labelledby="delete">
        <h2 id="delete">{t`Your data`}</h2>
        <p className="muted">
          {t`Deleting it removes your name, rating, messages, saved armies, progress in puzzles and matches against house bots. Matches against other players stay for them, with the army you fielded and without your name. It also takes your name out of seasons, where your points stay in the table. If you have checked in on other devices, the players there keep their own names. Links to challenges that you made stop working.`}
        </p>
        <div className="row">
          <Confirm
            label={t`Delete my data`}
            className="danger"
            question={t`Delete your data?`}
            answer={t`Yes, delete everything`}
            task={deleteAndStartOver}
          >
            {t`You forfeit any match that you are in, and this cannot be undone.`}
          </Confirm>
        </div>
      </section>
    </div>
  );
}
