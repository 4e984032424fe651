import { clsx } from 'clsx';
import padlock from 'game-icon:padlock';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { fail } from '../../../shared/engine/result.ts';
import type { Overview } from '../../../shared/protocol/operator.ts';
import { matchPath, tournamentPath } from '../../net/address.ts';
import { callApi } from '../../net/http.ts';
import { useStore } from '../../net/store.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Form, SubmitButton } from '../../ui/Form.tsx';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useAction, type Task } from '../../ui/use-action.ts';
import { AnnouncementForm } from './AnnouncementForm.tsx';
import { RecentMessages } from './RecentMessages.tsx';
import { ServerLoad } from './ServerLoad.tsx';
import { PlayerRow } from './PlayerRow.tsx';
import { operatorKey, useOverview, type OperatorCommand } from './use-overview.ts';
import styles from './OperatorPage.module.css';

function KeyForm(): ReactNode {
  const [typed, setTyped] = useState('');
  const action = useAction();
  const enter: Task = async () => {
    const key = typed.trim();
    // The key goes in an HTTP header, which allows only printable ASCII.
    if (!/^[!-~]+$/.test(key)) return fail('ERR_UNAUTHORIZED', "that is not the operator's key");
    const overview = await callApi('GET /api/operator/overview', { token: key });
    if (overview.ok) operatorKey.set(key);
    return overview;
  };
  return (
    <Notice
      icon={padlock}
      title="Operator"
      text="The key is in the file operator.key in the server's data folder, unless the server was given one."
    >
      <Form className={clsx('stack', styles.keyForm)} onSubmit={() => action.run(enter)}>
        <input
          className="input"
          type="password"
          aria-label="Operator's key"
          autoComplete="current-password"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <SubmitButton action={action} label="Open" />
      </Form>
    </Notice>
  );
}

function MatchesAndTournaments({
  overview: { matches, tournaments },
  command,
}: {
  overview: Overview;
  command: OperatorCommand;
}): ReactNode {
  return (
    <section className="stack" aria-labelledby="happenings">
      <h2 id="happenings">Matches and tournaments</h2>
      {matches.length + tournaments.length === 0 && <p className="muted">None.</p>}
      <ul className="stack">
        {tournaments.map(({ id, name, private: isPrivate }) => (
          <li key={id} className={clsx('panel', styles.item)}>
            <Link href={tournamentPath(id)} className={clsx('stack', styles.summary)}>
              <bdi className="clip">{name}</bdi>
              <small className="muted">tournament{isPrivate && ' · private'}</small>
            </Link>
            <Confirm
              label="Delete"
              className="danger"
              question="Delete this tournament?"
              answer="Yes, delete it"
              task={command('DELETE /api/operator/tournaments/:id', { params: { id } })}
            >
              Its open matches are called off, and its standings are gone for good.
            </Confirm>
          </li>
        ))}
        {matches.map(({ id, players, game, phase, private: isPrivate }) => (
          <li key={id} className={clsx('panel', styles.item)}>
            <Link href={matchPath(id)} className={clsx('stack', styles.summary)}>
              <span className="clip">
                <bdi>{players[0]}</bdi> {players[1] && 'vs'} <bdi>{players[1]}</bdi>
              </span>
              <small className="muted">
                {[game, phase, isPrivate && 'private'].filter(Boolean).join(' · ')}
              </small>
            </Link>
            <Confirm
              label="Abort"
              className="danger"
              question="Abort this match?"
              answer="Yes, abort it"
              task={command('DELETE /api/operator/matches/:id', { params: { id } })}
            >
              It ends with no result and moves no rating. In a tournament it is played again.
            </Confirm>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Dashboard({ operator }: { operator: string }): ReactNode {
  const [search, setSearch] = useState('');
  const [answer, command] = useOverview(operator, search.trim());
  const overview = answer.value;
  return (
    <div className="page">
      <title>Operator · Muster</title>
      <div className="page-head">
        <div className="stack">
          <h1>Operator</h1>
          <p className="muted">
            {overview &&
              `Players online: ${overview.counts.online} · Matches: ${overview.counts.matches} · Tournaments: ${overview.counts.tournaments}`}
          </p>
        </div>
        <Button onClick={() => operatorKey.set(null)}>Lock</Button>
      </div>
      <LoadStatus of={answer} loading={null} />
      {overview && <ServerLoad nodes={overview.nodes} />}
      <div className={styles.dashboard}>
        <section className="stack" aria-labelledby="players">
          <h2 id="players">Players</h2>
          <input
            className="input"
            type="search"
            aria-label="Find a player"
            placeholder="Find anyone by name or id"
            maxLength={100}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          {overview?.players.length === 0 && (
            <p className="muted">
              {search ? 'Nobody by that name.' : 'Nobody is online, muted or banned.'}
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
