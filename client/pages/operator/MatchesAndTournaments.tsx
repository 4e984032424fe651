import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Overview, OverviewMatch } from '../../../shared/protocol/operator.ts';
import { findGame } from '../../games/registry.ts';
import { matchPath, tournamentPath } from '../../net/address.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import type { OperatorCommand } from './use-overview.ts';
import styles from './OperatorPage.module.css';

const PHASE_NAMES: Record<OverviewMatch['phase'], string> = {
  waiting: t({ message: 'waiting', context: 'match phase' }),
  preparing: t({ message: 'preparing', context: 'match phase' }),
  running: t({ message: 'running', context: 'match phase' }),
  finished: t({ message: 'finished', context: 'match phase' }),
  aborted: t({ message: 'aborted', context: 'match phase' }),
};

function matchFacts({ game, phase, private: isPrivate }: OverviewMatch): string {
  const privacy = isPrivate && t({ message: 'private', context: 'match' });
  return [findGame(game)?.name ?? game, PHASE_NAMES[phase], privacy].filter(Boolean).join(' · ');
}

function Players({ names: [first, second] }: { names: string[] }): ReactNode {
  return second ? (
    <Trans>
      <bdi>{first}</bdi> vs <bdi>{second}</bdi>
    </Trans>
  ) : (
    <bdi>{first}</bdi>
  );
}

export function MatchesAndTournaments({
  overview: { matches, tournaments },
  command,
}: {
  overview: Overview;
  command: OperatorCommand;
}): ReactNode {
  return (
    <section className="stack" aria-labelledby="happenings">
      <h2 id="happenings">{t`Matches and tournaments`}</h2>
      {matches.length + tournaments.length === 0 && <p className="muted">{t`None.`}</p>}
      <ul className="stack">
        {tournaments.map(({ id, name, private: isPrivate }) => (
          <li key={id} className={clsx('panel', styles.item)}>
            <Link href={tournamentPath(id)} className={clsx('stack', styles.summary)}>
              <bdi className="clip">{name}</bdi>
              <small className="muted">{isPrivate ? t`tournament · private` : t`tournament`}</small>
            </Link>
            <Confirm
              label={t`Delete`}
              className="danger"
              question={t`Delete this tournament?`}
              answer={t`Yes, delete it`}
              task={command('DELETE /api/operator/tournaments/:id', { params: { id } })}
            >
              {t`Its open matches are called off, and its standings are gone for good.`}
            </Confirm>
          </li>
        ))}
        {matches.map((match) => (
          <li key={match.id} className={clsx('panel', styles.item)}>
            <Link href={matchPath(match.id)} className={clsx('stack', styles.summary)}>
              <span className="clip">
                <Players names={match.players} />
              </span>
              <small className="muted">{matchFacts(match)}</small>
            </Link>
            <Confirm
              label={t`Abort`}
              className="danger"
              question={t`Abort this match?`}
              answer={t`Yes, abort it`}
              task={command('DELETE /api/operator/matches/:id', { params: { id: match.id } })}
            >
              {t`It ends with no result and moves no rating. In a tournament it is played again.`}
            </Confirm>
          </li>
        ))}
      </ul>
    </section>
  );
}
