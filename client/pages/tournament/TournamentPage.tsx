import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { lazy, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { Tournament } from '../../../shared/protocol/tournament.ts';
import { isKnockout } from '../../../shared/tournaments/formats.ts';
import { tournamentPath } from '../../net/address.ts';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { Landscape } from '../../ui/Landscape.tsx';
import { PageTitle } from '../../ui/PageTitle.tsx';
import type { NightParts } from '../season/check-in/SeasonNight.tsx';
import { CurrentRound } from './CurrentRound.tsx';
import { Brackets } from './pairings/Brackets.tsx';
import { PairingDialog } from './pairings/PairingDialog.tsx';
import { Matches } from './pairings/Matches.tsx';
import { Rounds } from './pairings/Rounds.tsx';
import { Entrants } from './Entrants.tsx';
import { entrantsSoFar } from './labels.ts';
import { MyStatus } from './MyStatus.tsx';
import { OrganiserPanel } from './organiser/OrganiserPanel.tsx';
import { EntrantDialog } from './organiser/EntrantDialog.tsx';
import { Podium } from './Podium.tsx';
import { ProjectorLink } from './ProjectorLink.tsx';
import { TournamentRules } from './TournamentRules.tsx';
import { Standings } from './Standings.tsx';
import { TournamentLoader, type TournamentProps } from './TournamentLoader.tsx';
import { settingsSummary } from './settings-summary.ts';
import { playingNow, takesEntries } from './progress.ts';
import { Highlights } from './show/Highlights.tsx';
import { seatIdOf } from './show/picks.ts';
import { Predictions } from './show/Predictions.tsx';
import { StartBar } from './show/StartBar.tsx';
import styles from './TournamentPage.module.css';

const SeasonNight = lazy(() => import('../season/check-in/SeasonNight.tsx'));

interface PageProps extends TournamentProps {
  /** Only in a season's night. */
  night?: NightParts;
}

function Progress({ tournament }: { tournament: Tournament }): ReactNode {
  const { phase, endedEarly } = tournament;
  if (phase === 'open') return entrantsSoFar(tournament);
  if (phase === 'finished')
    return endedEarly ? t`Ended early` : t({ message: 'Finished', context: 'tournament' });
  return <CurrentRound tournament={tournament} />;
}

/** The visitor's own panel and their predictions. Who can only watch gets the predictions first. */
function ForMe({
  tournament,
  game,
  night,
  myId,
}: PageProps & { myId: string | undefined }): ReactNode {
  const { phase, organiserIds } = tournament;
  const hasSeat = seatIdOf(tournament, myId) !== undefined;
  const isBusy =
    phase === 'open'
      ? hasSeat || organiserIds.includes(myId ?? '')
      : playingNow(tournament).some(({ playerIds }) => playerIds.includes(myId ?? ''));
  // A member can take their seat at any time, and a check-in must not move while its player changes.
  const isStatusFirst = hasSeat || takesEntries(tournament) || night !== undefined;
  const status = night?.status ?? <MyStatus tournament={tournament} game={game} />;
  return (
    <>
      {isStatusFirst && status}
      {phase === 'finished' && <Highlights tournament={tournament} />}
      {!isBusy && <Predictions tournament={tournament} myId={myId} />}
      {!isStatusFirst && status}
    </>
  );
}

function Page({ tournament, game, night }: PageProps): ReactNode {
  const myId = useStore(identity)?.id;
  const [pairingId, setPairingId] = useState<string | null>(null);
  const [entrantId, setEntrantId] = useState<string | null>(null);
  const { id, name, phase, format, pairings, standings, organiserIds } = tournament;
  const isOrganiser = organiserIds.includes(myId ?? '');
  const pickEntrant = isOrganiser ? setEntrantId : undefined;
  const pairing = pairings.find((each) => each.id === pairingId);
  const entrant = standings.find((each) => each.playerId === entrantId);
  const pairingsProps = { tournament, myId, onPick: setPairingId };
  const hint = isOrganiser && (
    <p className="muted">{t`Choose a name to rename, remove or move that entrant.`}</p>
  );

  return (
    <>
      <PageTitle title={name} />
      <div className={styles.header}>
        <Landscape />
        {night?.link}
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p className="muted">{settingsSummary(tournament, game)}</p>
        <p className={styles.progress}>
          <Progress tournament={tournament} />
        </p>
        {phase === 'finished' && <Podium tournament={tournament} />}
      </div>
      <div className="page">
        {night?.requests}
        {isOrganiser && <OrganiserPanel tournament={tournament} game={game} />}
        <ForMe tournament={tournament} game={game} night={night} myId={myId} />
        {phase === 'open' ? (
          <section className="stack" aria-labelledby="entrants">
            <h2 id="entrants">{t`Entrants`}</h2>
            <Entrants
              tournament={tournament}
              onPick={pickEntrant}
              marksGuests={night?.marksGuests}
            />
            {standings.length > 0 && hint}
          </section>
        ) : (
          <>
            <Brackets {...pairingsProps} />
            <div className={isKnockout(format) ? 'stack' : styles.league}>
              {format === 'continuous' ? (
                <Matches {...pairingsProps} />
              ) : (
                !isKnockout(format) && <Rounds {...pairingsProps} />
              )}
              <section className="stack" aria-labelledby="standings">
                <h2 id="standings">{t`Standings`}</h2>
                <div className={clsx('panel', styles.standings)}>
                  <Standings
                    tournament={tournament}
                    myId={myId}
                    onPick={pickEntrant}
                    marksGuests={night?.marksGuests}
                  />
                </div>
                {tournament.lastRounds.cut && (
                  <p className="muted">
                    {t`The top cut ranks before points, and its matches add none.`}
                  </p>
                )}
                {hint}
              </section>
            </div>
          </>
        )}
        <TournamentRules tournament={tournament} game={game} />
        {!isOrganiser && (
          <div className="row">
            <ProjectorLink tournamentId={id} className="quiet" />
            <Link href={`${tournamentPath(id)}/claim`} className="button quiet">
              {t`I am the organiser`}
            </Link>
          </div>
        )}
      </div>
      <StartBar tournament={tournament} isOrganiser={isOrganiser} />
      {pairing && (
        <PairingDialog
          tournament={tournament}
          pairing={pairing}
          isOrganiser={isOrganiser}
          onClose={() => setPairingId(null)}
        />
      )}
      {entrant && isOrganiser && (
        <EntrantDialog
          tournament={tournament}
          entrant={entrant}
          onClose={() => setEntrantId(null)}
        />
      )}
    </>
  );
}

export default function TournamentPage({ tournamentId }: { tournamentId: string }): ReactNode {
  return (
    <TournamentLoader tournamentId={tournamentId}>
      {(props) => {
        const { seasonId } = props.tournament;
        if (!seasonId) return <Page {...props} />;
        return (
          <SeasonNight {...props} seasonId={seasonId}>
            {(night) => <Page {...props} night={night} />}
          </SeasonNight>
        );
      }}
    </TournamentLoader>
  );
}
