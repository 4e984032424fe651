import '../../ui/table.css';
import { plural, t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Night, Season } from '../../../shared/protocol/season.ts';
import { formatDate } from '../../i18n/format.ts';
import { tournamentPath } from '../../net/address.ts';
import { useApi } from '../../net/use-api.ts';
import { DialogButton } from '../../ui/Dialog.tsx';
import { Glyph } from '../../ui/Icon.tsx';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { isolated, shownName } from '../../ui/player-name.ts';
import { PodiumFigure } from '../tournament/PodiumFigure.tsx';
import { Highlights } from '../tournament/show/Highlights.tsx';
import { numberedNights, type NumberedNight } from './table/table-rows.ts';
import { DOES_NOT_COUNT } from './table/table-text.ts';
import { useShortList } from './table/use-short-list.tsx';
import styles from './Nights.module.css';

const LATEST = 6;

const WHY_NO_POINTS: Record<Night['phase'], string> = {
  open: t`This night has not started. It counts once it has finished.`,
  running: t`This night is under way. It counts once it has finished.`,
  paused: t`This night is paused. It counts once it has finished.`,
  finished: DOES_NOT_COUNT,
};

function Replays({ tournamentId }: { tournamentId: string }): ReactNode {
  const tournament = useApi('GET /api/tournaments/:id', { params: { id: tournamentId } });
  return (
    <>
      <LoadStatus of={tournament} />
      {tournament.value && <Highlights tournament={tournament.value} />}
      <p className="muted">
        {t`The night's page lists every match. Each battle that was fought has a replay there.`}
      </p>
      <Link href={tournamentPath(tournamentId)} className="button">
        {t`See every match`}
      </Link>
    </>
  );
}

function TopThree({ podium }: Pick<Night, 'podium'>): ReactNode {
  return (
    <div className={styles.podium}>
      {podium[0] && <PodiumFigure name={podium[0].name} rank={1} />}
      <ol aria-label={t`Podium`}>
        {podium.map(({ name, memberId, bot }, index) => (
          <li key={index}>
            <span className="rank" data-rank={index + 1}>
              {index + 1}
            </span>{' '}
            <bdi className="clip">{shownName({ name, bot })}</bdi>{' '}
            {memberId === null && <small className="muted">{bot ? t`bot` : t`guest`}</small>}
          </li>
        ))}
      </ol>
    </div>
  );
}

function NightCard({ night }: { night: NumberedNight }): ReactNode {
  const { id, number, name, phase, counts, people, playedAt, startsAt } = night;
  const date = phase === 'open' ? startsAt : playedAt;
  return (
    <li className={clsx('panel', styles.night)}>
      <p className="caption">
        {t`Night ${number}`}
        {date !== null && ` · ${formatDate(date, { dateStyle: 'medium' })}`}
        {counts && ` · ${plural({ count: people }, { one: '# person', other: '# people' })}`}
      </p>
      <h3>
        <Link href={tournamentPath(id)} className="clip">
          <bdi>{name}</bdi>
        </Link>
      </h3>
      {counts ? (
        <>
          <TopThree podium={night.podium} />
          <DialogButton
            label={
              <>
                <Glyph name="play" /> {t`Replays`}
              </>
            }
            fullLabel={t`Replays of night ${number}`}
            title={isolated(name)}
          >
            <Replays tournamentId={id} />
          </DialogButton>
        </>
      ) : (
        <p className="muted">{WHY_NO_POINTS[phase]}</p>
      )}
    </li>
  );
}

/** Every night, newest first. */
export function Nights({ season }: { season: Season }): ReactNode {
  const nights = numberedNights(season).toReversed();
  const { shown, toggle } = useShortList(
    nights,
    LATEST,
    t`Show all ${{ count: nights.length }} nights`,
  );
  if (nights.length === 0) return null;
  return (
    <section className="stack" aria-labelledby="nights">
      <h2 id="nights">{t`Nights`}</h2>
      <ul className={styles.nights}>
        {shown.map((night) => (
          <NightCard key={night.id} night={night} />
        ))}
      </ul>
      {toggle}
    </section>
  );
}
