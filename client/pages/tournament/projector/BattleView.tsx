import { clsx } from 'clsx';
import { Suspense, type ReactNode } from 'react';
import type { WatchedMatch } from '../../../net/use-match.ts';
import { LoadStatus } from '../../../ui/LoadStatus.tsx';
import { GameBoard } from '../../match/GameBoard.tsx';
import { Result } from '../../match/Result.tsx';
import { CrowdSplit } from '../show/CrowdSplit.tsx';
import { EmptyField, LoadingField } from './EmptyField.tsx';
import type { FeaturedProps } from './featured-props.ts';
import { Tile } from './Tile.tsx';
import { batchPairings, hasLiveTable } from './tonight.ts';
import styles from './BattleView.module.css';

const MAX_TILES = 7;
const MAX_TILES_BESIDE_TABLE = 5;

interface BattleViewProps extends FeaturedProps {
  watched: WatchedMatch & { showsResult: boolean };
}

function Board({ game, watched }: BattleViewProps): ReactNode {
  const { value: match, error, showsResult } = watched;
  if (error && error.code !== 'ERR_NOT_FOUND') {
    return (
      <EmptyField>
        <div className="panel">
          <LoadStatus of={watched} />
        </div>
      </EmptyField>
    );
  }
  if (!match) return <LoadingField />;
  const result = match.outcome && (
    <Result game={game} match={match} outcome={match.outcome} mySeat={null}>
      {null}
    </Result>
  );
  // A game that was forfeited before its battle has no board.
  if (!match.view) return <EmptyField>{result}</EmptyField>;
  const number = match.series?.number ?? 1;
  return (
    <Suspense fallback={<LoadingField />}>
      <GameBoard
        game={game}
        match={match}
        mySeat={null}
        label={number > 1 ? `Game ${number}` : undefined}
      >
        {showsResult && result}
      </GameBoard>
    </Suspense>
  );
}

export function BattleView(props: BattleViewProps): ReactNode {
  const { tournament, game, featured } = props;
  const crowd = featured.pairing?.picks && (
    <div className={styles.crowd}>
      <CrowdSplit tournament={tournament} pairing={featured.pairing} />
    </div>
  );
  const isBesideTable = hasLiveTable(tournament);
  const places = isBesideTable ? MAX_TILES_BESIDE_TABLE : MAX_TILES;
  const tiles = batchPairings(tournament)
    .filter(({ id }) => id !== featured.pairing?.id)
    .slice(0, crowd ? places - 2 : places);
  const hasTiles = tiles.length > 0;
  return (
    <div className={clsx(styles.view, hasTiles ? styles.withTiles : crowd && styles.withCrowd)}>
      {/* The games' stylesheets size their boards by this `data-part`, and by `--around`. */}
      <section
        className={styles.featured}
        data-part={clsx('featured', hasTiles && 'field-only', isBesideTable && 'beside-table')}
        aria-label="Featured battle"
      >
        <Board {...props} />
      </section>
      <div className={styles.foot}>
        {crowd}
        {hasTiles && (
          <ul className={styles.tiles} aria-label="Other matches">
            {tiles.map((pairing) => (
              <li key={pairing.id}>
                <Tile {...{ tournament, game, pairing }} />
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
