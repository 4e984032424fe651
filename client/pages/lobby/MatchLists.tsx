import { clsx } from 'clsx';
import campfire from 'game-icon:campfire';
import hourglass from 'game-icon:hourglass';
import { Suspense, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Board, Lobby, LobbyMatch } from '../../../shared/protocol/lobby.ts';
import type { Match, Phase } from '../../../shared/protocol/match.ts';
import { findGame } from '../../games/registry.ts';
import { useGame } from '../../games/use-game.ts';
import { matchPath } from '../../net/address.ts';
import { Button } from '../../ui/Button.tsx';
import { ErrorBoundary } from '../../ui/ErrorBoundary.tsx';
import { Empty } from '../../ui/Empty.tsx';
import tileStyles from '../Tiles.module.css';
import styles from './MatchLists.module.css';

const PHASE_LABELS: Partial<Record<Phase, string>> = {
  waiting: 'Waiting for an opponent',
  preparing: 'Getting ready',
  running: 'In battle',
};

function Versus({ seats }: Pick<LobbyMatch, 'seats'>): ReactNode {
  const [left, right] = seats.map(
    (seat, side) =>
      seat && (
        <bdi className="clip" data-side={side}>
          {seat.name}
        </bdi>
      ),
  );
  return (
    <span className={styles.versus}>
      {left} {left && right && <span className="muted">vs</span>} {right}
    </span>
  );
}

const MoreCount = ({ count }: { count: number }): ReactNode =>
  count > 0 && <p className="muted">And {count} more.</p>;

export function MyMatches({ matches }: { matches: Match[] }): ReactNode {
  return (
    <section className="stack" aria-labelledby="my-matches">
      <h2 id="my-matches">Your matches</h2>
      <ul className={tileStyles.tiles}>
        {matches.map(({ id, game, seats, phase, turn }) => (
          <li key={id} className={clsx('panel', styles.matchRow)}>
            <div>
              <Versus seats={seats} />
              <small className="muted">
                {findGame(game)?.name} · {turn ? 'Between battles' : PHASE_LABELS[phase]}
              </small>
            </div>
            <Link href={matchPath(id)} className="button primary">
              Return
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface OpenMatchesProps {
  matches: LobbyMatch[] | undefined;
  unlisted: number;
  onJoin: (matchId: string) => void;
}

export function OpenMatches({ matches, unlisted, onJoin }: OpenMatchesProps): ReactNode {
  return (
    <section className="stack" aria-labelledby="open-matches">
      <h2 id="open-matches">Open matches</h2>
      {!matches && <Empty icon={hourglass} text="Looking for matches…" />}
      {matches?.length === 0 && (
        <Empty
          icon={hourglass}
          text="Nobody is waiting. Open a public match and it shows here for others."
        />
      )}
      <ul className="stack">
        {matches?.map(({ id, seats, game, rules, bestOf }) => (
          <li key={id} className={clsx('panel', styles.matchRow)}>
            <div>
              <Versus seats={seats} />
              <small className="muted">
                {findGame(game)?.name} · {rules} rules
                {bestOf > 1 && ` · best of ${bestOf}`}
              </small>
            </div>
            <Button
              aria-label={`Join ${seats.find(Boolean)?.name ?? ''}`}
              onClick={() => onJoin(id)}
            >
              Join
            </Button>
          </li>
        ))}
      </ul>
      <MoreCount count={unlisted} />
    </section>
  );
}

function Progress({ match, board }: { match: LobbyMatch; board?: Board }): ReactNode {
  const game = useGame(board && match.setup !== null ? match.game : undefined);
  const status =
    game && board?.tick ? game.describeTick(board.tick, board.view) : PHASE_LABELS[match.phase];
  return (
    <>
      {game && board && <game.MiniBoard setup={match.setup} view={board.view} />}
      <small className="muted">
        {findGame(match.game)?.name} · {match.relayed && 'Relayed · '}
        {status} · Watch
      </small>
    </>
  );
}

function LiveTile({ match, board }: { match: LobbyMatch; board: Board | undefined }): ReactNode {
  const plain = <Progress match={match} />;
  return (
    <Link href={matchPath(match.id)} className={clsx('panel', tileStyles.tile)}>
      <Versus seats={match.seats} />
      <ErrorBoundary fallback={plain}>
        <Suspense fallback={plain}>
          <Progress match={match} board={board} />
        </Suspense>
      </ErrorBoundary>
    </Link>
  );
}

export function LiveMatches({
  lobby,
  boards,
}: {
  lobby: Lobby | null;
  boards: Board[];
}): ReactNode {
  return (
    <section className="stack" aria-labelledby="live-matches">
      <h2 id="live-matches">Live now</h2>
      {!lobby && <Empty icon={campfire} text="Looking for battles…" />}
      {lobby?.live.length === 0 && (
        <Empty
          icon={campfire}
          text="The field is quiet. Public battles show here as they happen."
        />
      )}
      <ul className={tileStyles.tiles}>
        {lobby?.live.map((match) => (
          <li key={match.id}>
            <LiveTile match={match} board={boards.find(({ matchId }) => matchId === match.id)} />
          </li>
        ))}
      </ul>
      <MoreCount count={lobby ? lobby.counts.live - lobby.live.length : 0} />
    </section>
  );
}
