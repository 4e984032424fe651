import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import campfire from 'game-icon:campfire';
import hourglass from 'game-icon:hourglass';
import { Suspense, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Board, Lobby, LobbyMatch } from '../../../shared/protocol/lobby.ts';
import type { Match, Phase } from '../../../shared/protocol/match.ts';
import { findGame } from '../../games/registry.ts';
import { rulesName } from '../../games/rules-name.ts';
import { useGame } from '../../games/use-game.ts';
import { matchPath } from '../../net/address.ts';
import { Button } from '../../ui/Button.tsx';
import { ErrorBoundary } from '../../ui/ErrorBoundary.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { shownName } from '../../ui/player-name.ts';
import tileStyles from '../Tiles.module.css';
import styles from './MatchLists.module.css';
import { bestOfText } from './terms-text.ts';

const PHASE_LABELS: Partial<Record<Phase, string>> = {
  waiting: t`Waiting for an opponent`,
  preparing: t`Getting ready`,
  running: t`In battle`,
};

function Versus({ seats }: Pick<LobbyMatch, 'seats'>): ReactNode {
  const [left, right] = seats.map(
    (seat, side) =>
      seat && (
        <bdi className="clip" data-side={side}>
          {shownName(seat)}
        </bdi>
      ),
  );
  return (
    <span className={styles.versus}>
      {left}{' '}
      {left && right && (
        <span className="muted">
          {t({ message: 'vs', comment: 'Between two names. Very short' })}
        </span>
      )}{' '}
      {right}
    </span>
  );
}

const MoreCount = ({ count }: { count: number }): ReactNode =>
  count > 0 && <p className="muted">{t`And ${count} more.`}</p>;

export function MyMatches({ matches }: { matches: Match[] }): ReactNode {
  return (
    <section className="stack" aria-labelledby="my-matches">
      <h2 id="my-matches">{t`Your matches`}</h2>
      <ul className={tileStyles.tiles}>
        {matches.map(({ id, game, seats, phase, turn }) => (
          <li key={id} className={clsx('panel', styles.matchRow)}>
            <div>
              <Versus seats={seats} />
              <small className="muted">
                {findGame(game)?.name} · {turn ? t`Between battles` : PHASE_LABELS[phase]}
              </small>
            </div>
            <Link href={matchPath(id)} className="button primary">
              {t({ message: 'Return', comment: 'Goes back to a match' })}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Only a game's own code has the names of its presets, so this may suspend. */
function RulesFact({ gameId, name }: { gameId: string; name: string }): ReactNode {
  const game = useGame(gameId);
  return game && <> · {t`${{ preset: rulesName(game, name) }} rules`}</>;
}

interface OpenMatchesProps {
  matches: LobbyMatch[] | undefined;
  unlisted: number;
  onJoin: (matchId: string) => void;
}

export function OpenMatches({ matches, unlisted, onJoin }: OpenMatchesProps): ReactNode {
  return (
    <section className="stack" aria-labelledby="open-matches">
      <h2 id="open-matches">{t`Open matches`}</h2>
      {!matches && <Empty icon={hourglass} text={t`Looking for matches…`} />}
      {matches?.length === 0 && (
        <Empty
          icon={hourglass}
          text={t`Nobody is waiting. Open a public match and it shows here for others.`}
        />
      )}
      <ul className="stack">
        {matches?.map(({ id, seats, game, rules, bestOf }) => (
          <li key={id} className={clsx('panel', styles.matchRow)}>
            <div>
              <Versus seats={seats} />
              <small className="muted">
                {findGame(game)?.name}
                <Suspense>
                  <RulesFact gameId={game} name={rules} />
                </Suspense>
                {bestOf > 1 && ` · ${bestOfText(bestOf)}`}
              </small>
            </div>
            <Button
              aria-label={t`Join ${{ opponent: seats.find(Boolean)?.name ?? '' }}`}
              onClick={() => onJoin(id)}
            >
              {t`Join`}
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
        {findGame(match.game)?.name} ·{' '}
        {match.relayed && (
          <>{t({ message: 'Relayed', comment: 'An outside judge runs this match' })} · </>
        )}
        {status} · {t`Watch`}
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
      <h2 id="live-matches">{t`Live now`}</h2>
      {!lobby && <Empty icon={campfire} text={t`Looking for battles…`} />}
      {lobby?.live.length === 0 && (
        <Empty
          icon={campfire}
          text={t`The field is quiet. Public battles show here as they happen.`}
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
