import { t } from '@lingui/core/macro';
import crown from 'game-icon:crown';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { useGame } from '../../../games/use-game.ts';
import { useTournament } from '../../../net/use-tournament.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { CurrentRound } from '../CurrentRound.tsx';
import { championSentence } from '../knockout-text.ts';
import { entrantsSoFar, stageName } from '../labels.ts';
import { StartTime } from '../projector/StartTime.tsx';
import { hasLiveTable } from '../projector/tonight.ts';
import { useFeatured } from '../projector/use-featured.ts';
import { useShowLanguage } from '../projector/use-show-language.ts';
import type { TournamentProps } from '../TournamentLoader.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import styles from './OverlayPage.module.css';

/** What there is to say while no match is featured. */
function Status({ tournament }: { tournament: Tournament }): ReactNode {
  const { phase, championId, held, startsAt } = tournament;
  if (phase === 'open') {
    if (held || startsAt !== null) return <StartTime tournament={tournament} />;
    return <p>{entrantsSoFar(tournament)}</p>;
  }
  if (phase !== 'finished') {
    return (
      <p>
        <CurrentRound tournament={tournament} />
      </p>
    );
  }
  if (championId === null) return <p>{t`The tournament is over.`}</p>;
  return (
    <p>
      <Icon outline={crown} /> {championSentence(tournament, undefined)}
    </p>
  );
}

function Overlay(props: TournamentProps): ReactNode {
  const { tournament } = props;
  useShowLanguage(tournament);
  const featured = useFeatured(tournament);
  return (
    <>
      <title>{t`${{ name: tournament.name }} · Overlay`}</title>
      <div className={styles.tab}>
        <h1 className="clip">
          <bdi>{tournament.name}</bdi>
        </h1>
        {featured && tournament.phase !== 'finished' && (
          <p>
            {hasLiveTable(tournament) ? (
              <CurrentRound tournament={tournament} />
            ) : (
              stageName(tournament)
            )}
          </p>
        )}
      </div>
      {featured ? (
        <Scoreboard key={featured.matchId} {...props} featured={featured} />
      ) : (
        <section className={styles.status} aria-label={t`Status`}>
          <Status tournament={tournament} />
        </section>
      )}
    </>
  );
}

/** For a streaming program. Viewers can do nothing about an error, so it shows none. */
export default function OverlayPage({ tournamentId }: { tournamentId: string }): ReactNode {
  const tournament = useTournament(tournamentId).value;
  const game = useGame(tournament?.game);
  return (
    <main className={styles.overlay}>
      {tournament && game && <Overlay tournament={tournament} game={game} />}
    </main>
  );
}
