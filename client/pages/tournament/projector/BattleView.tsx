import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { Suspense, useState, type ReactNode } from 'react';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import type { WatchedMatch } from '../../../net/use-match.ts';
import { LoadStatus } from '../../../ui/LoadStatus.tsx';
import { GameBoard } from '../../match/GameBoard.tsx';
import { Result } from '../../match/Result.tsx';
import { PairingCard } from '../pairings/PairingCard.tsx';
import { activeCount } from '../progress.ts';
import { CrowdSplit } from '../show/CrowdSplit.tsx';
import { EmptyField, LoadingField } from './EmptyField.tsx';
import type { FeaturedProps } from './featured-props.ts';
import { Tile } from './Tile.tsx';
import { batchPairings, hasLiveTable } from './tonight.ts';
import styles from './BattleView.module.css';

const MAX_TILES = 7;
const MAX_TILES_BESIDE_TABLE = 5;
/** With fewer entrants, a continuous event has at most one other match. */
const ENTRANTS_FOR_TILES = 6;

/** What lies under the field: small boards, a low strip of names, or nothing. */
type Foot = 'tiles' | 'strip' | 'none';

function footFor(tournament: Tournament, others: Pairing[]): Foot {
  if (hasLiveTable(tournament))
    return activeCount(tournament) >= ENTRANTS_FOR_TILES ? 'tiles' : 'strip';
  const [first] = others;
  if (!first) return 'none';
  // Only one that waits for its turn is sure to have no board while this battle lasts.
  return others.length === 1 && first.live?.start === 'waiting' ? 'strip' : 'tiles';
}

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
        label={number > 1 ? t`Game ${number}` : undefined}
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
  const others = batchPairings(tournament).filter(({ id }) => id !== featured.pairing?.id);
  const tiles = others.slice(0, crowd ? places - 2 : places);
  // Chosen once, so that the field keeps its size while other matches start and end.
  const [foot] = useState(() => footFor(tournament, others));
  const hasTiles = foot === 'tiles';
  const hasStrip = !hasTiles && (foot === 'strip' || Boolean(crowd));
  return (
    <div className={clsx(styles.view, hasTiles && styles.withTiles, hasStrip && styles.withStrip)}>
      {/* The games' stylesheets size their boards by this `data-part`, and by `--around`. */}
      <section
        className={styles.featured}
        data-part={clsx('featured', hasTiles && 'field-only', isBesideTable && 'beside-table')}
        aria-label={t`Featured battle`}
      >
        <Board {...props} />
      </section>
      <div className={styles.foot}>
        {crowd}
        {foot !== 'none' && tiles.length > 0 && (
          <ul className={styles.tiles} aria-label={t`Other matches`}>
            {tiles.map((pairing) => (
              <li key={pairing.id}>
                {hasStrip && pairing.live?.start === 'waiting' && (
                  <p className={styles.next}>{t`Up next`}</p>
                )}
                {hasTiles ? (
                  <Tile {...{ tournament, game, pairing }} />
                ) : (
                  <PairingCard tournament={tournament} pairing={pairing} />
                )}
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
