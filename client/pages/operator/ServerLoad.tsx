import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { NodeLoad } from '../../../shared/protocol/operator.ts';
import styles from './OperatorPage.module.css';

/** Rounded down, so that only a full node shows 100%. */
const percent = (share: number): string => `${Math.floor(share * 100)}%`;

function warningFor(nodes: NodeLoad[]): string | null {
  if (!nodes.some(({ isOverloaded }) => isOverloaded)) return null;
  return nodes.every(({ isOverloaded }) => isOverloaded)
    ? 'The server is full. New matches are refused and the queues wait, so that running matches keep their pace. Tournaments go on.'
    : 'Not every node has room. New matches go to those that do.';
}

export function ServerLoad({ nodes }: { nodes: NodeLoad[] }): ReactNode {
  const warning = warningFor(nodes);
  return (
    <section className="stack" aria-labelledby="load">
      <h2 id="load">Load</h2>
      <p className="muted">
        At 100% the matches that are running or about to start take all the room.
      </p>
      {warning && (
        <p className="warning" role="alert">
          {warning}
        </p>
      )}
      <ul className={styles.nodes}>
        {nodes.map(({ node, isOverloaded, load, matches, lateShare }) => (
          <li key={node} className={clsx('panel', styles.node)}>
            <b className="clip">{nodes.length > 1 ? node : 'This server'}</b>
            <b className={clsx(isOverloaded && 'warning')}>{percent(load)}</b>
            <progress aria-label="Load" value={load} />
            <small className="muted">
              Matches with room: {matches} · Late ticks: {percent(lateShare)}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}
