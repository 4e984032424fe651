import { clsx } from 'clsx';
import { Suspense, useEffect, type ReactNode } from 'react';
import { hasEnded } from '../../../../shared/protocol/match.ts';
import type { Pairing } from '../../../../shared/protocol/tournament.ts';
import { useMatch } from '../../../net/use-match.ts';
import { LoadingText } from '../../../ui/Loading.tsx';
import { LoadStatus } from '../../../ui/LoadStatus.tsx';
import { useLagged } from '../../../ui/use-lagged.ts';
import { GameBoard } from '../../match/GameBoard.tsx';
import { Result, resultDelayMs } from '../../match/Result.tsx';
import { PairingCard } from '../pairings/PairingCard.tsx';
import { isUnderWay } from '../progress.ts';
import { causeSentence } from '../result-text.ts';
import type { TournamentProps } from '../TournamentLoader.tsx';
import { batchPairings } from './PairingsView.tsx';
import styles from './BattleView.module.css';

/** How long a result stays on screen, so the audience sees who won. */
const LINGER_MS = 4300;
const MAX_TILES = 7;

interface BattleViewProps extends TournamentProps {
  matchId: string;
  onDone: () => void;
}

interface TileProps extends TournamentProps {
  pairing: Pairing;
}

/** Orders a pairing's sides to match a game in which the players have swapped seats. */
export const withSidesSwapped = (pairing: Pairing): Pairing => ({
  ...pairing,
  sides: [pairing.sides[1], pairing.sides[0]],
  wins: [pairing.wins[1], pairing.wins[0]],
});

/** The game that is under way, or the last one of a pairing that was decided by play. */
function shownMatchId(pairing: Pairing): string | undefined {
  if (pairing.status === 'playing') return isUnderWay(pairing) ? pairing.live?.matchId : undefined;
  return causeSentence(pairing) === null ? pairing.matchIds.at(-1) : undefined;
}

function BoardTile({
  tournament,
  game,
  pairing,
  matchId,
}: TileProps & { matchId: string }): ReactNode {
  const subscription = useMatch(matchId);
  const match = subscription.value;
  const isSwapped = match ? match.seats[0]?.playerId !== pairing.sides[0] : pairing.live?.isSwapped;
  // The board of a game that was given up would look as if it were still being played.
  const hasBoard = match?.view && match.outcome?.reason !== 'resign';
  return (
    <>
      <div data-seat-colours>
        <PairingCard
          tournament={tournament}
          pairing={isSwapped ? withSidesSwapped(pairing) : pairing}
        />
      </div>
      <Suspense>
        {hasBoard ? <game.MiniBoard setup={match.setup} view={match.view} /> : null}
      </Suspense>
      <LoadStatus of={subscription} loading={null} />
    </>
  );
}

function Tile(props: TileProps): ReactNode {
  const matchId = shownMatchId(props.pairing);
  if (matchId) return <BoardTile key={matchId} {...props} matchId={matchId} />;
  return <PairingCard tournament={props.tournament} pairing={props.pairing} />;
}

function Featured({ matchId, game, onDone }: Omit<BattleViewProps, 'tournament'>): ReactNode {
  const subscription = useMatch(matchId);
  const { value: match, error } = subscription;
  const isOver = match ? hasEnded(match.phase) : error?.code === 'ERR_NOT_FOUND';
  const delayMs = resultDelayMs(game, match?.outcome);
  const waitMs = match?.outcome ? delayMs + LINGER_MS : 0;
  const showsResult = useLagged(isOver, delayMs);
  useEffect(() => {
    const timer = isOver ? setTimeout(onDone, waitMs) : undefined;
    return () => clearTimeout(timer);
  }, [isOver, waitMs, onDone]);
  if (isOver && !match) return null;
  if (!match?.view || error) return <LoadStatus of={subscription} loading={null} />;
  const number = match.series?.number ?? 1;
  return (
    <Suspense fallback={<LoadingText />}>
      <GameBoard
        game={game}
        match={match}
        mySeat={null}
        label={number > 1 ? `Game ${number}` : undefined}
      >
        {showsResult && match.outcome && (
          <Result game={game} match={match} outcome={match.outcome} mySeat={null}>
            {null}
          </Result>
        )}
      </GameBoard>
    </Suspense>
  );
}

export function BattleView({ tournament, game, matchId, onDone }: BattleViewProps): ReactNode {
  const others = batchPairings(tournament).filter(({ matchIds }) => !matchIds.includes(matchId));
  const tiles = others.slice(0, MAX_TILES);
  return (
    <div className={clsx(styles.view, tiles.length > 0 && styles.withTiles)}>
      {/* The games' stylesheets size their boards by this `data-part`. */}
      <section
        className={styles.featured}
        data-part={tiles.length > 0 ? 'featured field-only' : 'featured'}
        aria-label="Featured battle"
      >
        <Featured key={matchId} matchId={matchId} game={game} onDone={onDone} />
      </section>
      {tiles.length > 0 && (
        <ul className={styles.tiles} aria-label="Other matches">
          {tiles.map((pairing) => (
            <li key={pairing.id}>
              <Tile {...{ tournament, game, pairing }} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
