import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { NodeLoad } from '../../../shared/protocol/operator.ts';
import { formatPercent } from '../../i18n/format.ts';
import styles from './OperatorPage.module.css';

/** Rounded down, so that only a full node shows 100%. */
const percent = (share: number): string => formatPercent(Math.floor(share * 100) / 100);

function warningFor(nodes: NodeLoad[]): string | null {
  if (!nodes.some(({ isOverloaded }) => isOverloaded)) return null;
  return nodes.every(({ isOverloaded }) => isOverloaded)
    ? t`The server is full. New matches are refused and the queues wait, so that running matches keep their pace. Tournaments go on.`
    : t`Not every node has room. New matches go to those that do.`;
}

export function ServerLoad({ nodes }: { nodes: NodeLoad[] }): ReactNode {
  const title = t({ message: 'Load', context: 'server' });
  const warning = warningFor(nodes);
  return (
    <section className="stack" aria-labelledby="load">
      <h2 id="load">{title}</h2>
      <p className="muted">
        {t`At 100% the matches that are running or about to start take all the room.`}
      </p>
      {warning && (
        <p className="warning" role="alert">
          {warning}
        </p>
      )}
      <ul className={styles.nodes}>
        {nodes.map(({ node, isOverloaded, load, matches, lateShare }) => (
          <li key={node} className={clsx('panel', styles.node)}>
            <b className="clip">{nodes.length > 1 ? <bdi>{node}</bdi> : t`This server`}</b>
            <b className={clsx(isOverloaded && 'warning')}>{percent(load)}</b>
            <progress aria-label={title} value={load} />
            <small className="muted">
              {t`Matches with room: ${matches} · Late ticks: ${{ percent: percent(lateShare) }}`}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}
