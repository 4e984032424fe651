import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import { Suspense, type ReactNode } from 'react';
import type { Seat } from '../../../shared/engine/seat.ts';
import type { Match, OwnSeat } from '../../../shared/protocol/match.ts';
import type { GameClient } from '../../games/game-client.ts';
import { rulesName } from '../../games/rules-name.ts';
import { myTournaments } from '../../net/my-tournaments.ts';
import { useStore } from '../../net/store.ts';
import { DialogButton } from '../../ui/Dialog.tsx';
import { Loading } from '../../ui/Loading.tsx';
import { BattleCountdown } from './Overlay.tsx';
import { Roster } from './Roster.tsx';
import { startDeadline } from './seat-status.ts';
import { seriesLine } from './series-line.ts';
import { TournamentLine } from './TournamentLine.tsx';
import { Invitation, SpectatorPanel } from './Waiting.tsx';
import { LoadoutEditor } from './LoadoutEditor.tsx';
import styles from './PreparationView.module.css';

interface PreparationViewProps {
  match: Match;
  own: OwnSeat | null;
  mySeat: Seat | null;
  game: GameClient;
  departed: string | undefined;
}

/** A match before its battle. */
export function PreparationView({
  match,
  own,
  mySeat,
  game,
  departed,
}: PreparationViewProps): ReactNode {
  const tournament = useStore(myTournaments).find(({ id }) => id === match.tournamentId);
  const startsAt = startDeadline(match);
  const preset = rulesName(game, match.rules.name);
  return (
    <>
      <Roster match={match} mySeat={mySeat} />
      <div className={clsx('page', styles.preparation)}>
        <p className={clsx('muted', styles.rulesLine)}>
          {tournament && (
            <span className={styles.seriesLine}>
              <TournamentLine tournament={tournament} matchId={match.id} />
            </span>
          )}
          {match.series && <span className={styles.seriesLine}>{seriesLine(match, mySeat)} </span>}
          {match.rated && <>{t`Rated.`} </>}
          <Trans>
            {{ game: game.name }}, <strong>{preset}</strong> rules.
          </Trans>{' '}
          {game.describeRules(match.rules.values)}
        </p>
        {mySeat === null && (
          <>
            <SpectatorPanel match={match} game={game} />
            <div className={clsx('row', styles.rulesButton)}>
              <DialogButton
                label={t`Read the rules`}
                className="quiet"
                title={t`The rules of ${{ game: game.name }}`}
                isWide
              >
                <p>{game.describeRules(match.rules.values)}</p>
                <Suspense fallback={<Loading />}>
                  <game.Rulebook rules={match.rules.values} />
                </Suspense>
              </DialogButton>
            </div>
          </>
        )}
        {mySeat !== null && own && (
          <>
            {match.phase === 'waiting' && (
              <Invitation match={match} own={own} game={game} departed={departed} />
            )}
            <LoadoutEditor match={match} own={own} game={game} />
          </>
        )}
      </div>
      {mySeat !== null && startsAt !== null && <BattleCountdown deadline={startsAt} />}
    </>
  );
}
