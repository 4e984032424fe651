import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import padlock from 'game-icon:padlock';
import { useState, type ReactNode } from 'react';
import type { Overview } from '../../../shared/protocol/operator.ts';
import { pageError } from '../../i18n/translate.ts';
import { callApi } from '../../net/http.ts';
import { useStore } from '../../net/store.ts';
import { Button } from '../../ui/Button.tsx';
import { Form, SubmitButton } from '../../ui/Form.tsx';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { PageTitle } from '../../ui/PageTitle.tsx';
import { useAction, type Task } from '../../ui/use-action.ts';
import { AnnouncementForm } from './AnnouncementForm.tsx';
import { MatchesAndTournaments } from './MatchesAndTournaments.tsx';
import { RecentMessages } from './RecentMessages.tsx';
import { ServerLoad } from './ServerLoad.tsx';
import { PlayerRow } from './PlayerRow.tsx';
import { operatorKey, useOverview } from './use-overview.ts';
import styles from './OperatorPage.module.css';

function KeyForm(): ReactNode {
  const [typed, setTyped] = useState('');
  const action = useAction();
  const enter: Task = async () => {
    const key = typed.trim();
    // The key goes in an HTTP header, which allows only printable ASCII.
    if (!/^[!-~]+$/.test(key))
      return pageError('ERR_UNAUTHORIZED', t`That is not the operator's key.`);
    const overview = await callApi('GET /api/operator/overview', { token: key });
    if (overview.ok) operatorKey.set(key);
    return overview;
  };
  return (
    <Notice
      icon={padlock}
      title={t`Operator`}
      text={t`The key is in the file operator.key in the server's data folder, unless the server was given one.`}
    >
      <Form className={clsx('stack', styles.keyForm)} onSubmit={() => action.run(enter)}>
        <input
          className="input"
          type="password"
          aria-label={t`Operator's key`}
          autoComplete="current-password"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <SubmitButton action={action} label={t({ message: 'Open', context: 'action' })} />
      </Form>
    </Notice>
  );
}

const countsText = ({ online, matches, tournaments }: Overview['counts']): string =>
  t`Players online: ${online} · Matches: ${matches} · Tournaments: ${tournaments}`;

function Dashboard({ operator }: { operator: string }): ReactNode {
  const [search, setSearch] = useState('');
  const [answer, command] = useOverview(operator, search.trim());
  const overview = answer.value;
  return (
    <div className="page">
      <PageTitle title={t`Operator`} />
      <div className="page-head">
        <div className="stack">
          <h1>{t`Operator`}</h1>
          <p className="muted">{overview && countsText(overview.counts)}</p>
        </div>
        <Button onClick={() => operatorKey.set(null)}>
          {t({
            message: 'Lock',
            comment: 'A button that makes the operator’s page ask for its key again.',
          })}
        </Button>
      </div>
      <LoadStatus of={answer} loading={null} />
      {overview && <ServerLoad nodes={overview.nodes} />}
      <div className={styles.dashboard}>
        <section className="stack" aria-labelledby="players">
          <h2 id="players">{t`Players`}</h2>
          <input
            className="input"
            type="search"
            aria-label={t`Find a player`}
            placeholder={t`Find anyone by name or id`}
            maxLength={100}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          {overview?.players.length === 0 && (
            <p className="muted">
              {search ? t`Nobody by that name.` : t`Nobody is online, muted or banned.`}
            </p>
          )}
          <ul className="stack">
            {overview?.players.map((player) => (
              <PlayerRow key={player.id} player={player} command={command} />
            ))}
          </ul>
        </section>
        {overview ? <RecentMessages messages={overview.messages} command={command} /> : <div />}
        <div className={clsx('stack', styles.sideColumn)}>
          {overview && <MatchesAndTournaments overview={overview} command={command} />}
          <AnnouncementForm isShowing={Boolean(overview?.announcement)} command={command} />
        </div>
      </div>
    </div>
  );
}

export default function OperatorPage(): ReactNode {
  const key = useStore(operatorKey);
  return key === null ? <KeyForm /> : <Dashboard operator={key} />;
}
