import { plural, t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type {
  ListedTournament,
  Tournament,
  TournamentPhase,
} from '../../../shared/protocol/tournament.ts';
import { FORMAT_NAMES } from '../../../shared/tournaments/formats.ts';
import { findGame } from '../../games/registry.ts';
import { translated } from '../../i18n/translate.ts';
import { tournamentPath } from '../../net/address.ts';
import { activeCount } from './progress.ts';
import { startSentence } from './settings-summary.ts';
import styles from '../Tiles.module.css';

const PHASE_LABELS: Record<TournamentPhase, string> = {
  open: t`Open to enter`,
  running: t`Under way`,
  paused: t`Paused`,
  finished: t({ message: 'Finished', context: 'tournament' }),
};

export const listingOf = (tournament: Tournament): ListedTournament => ({
  ...tournament,
  entrants: activeCount(tournament),
});

/** A tournament that is in both lists is taken from the first. */
export const mergeLists = (
  first: ListedTournament[],
  second: ListedTournament[],
): ListedTournament[] => [
  ...first,
  ...second.filter(({ id }) => !first.some((each) => each.id === id)),
];

export function TournamentList({ tournaments }: { tournaments: ListedTournament[] }): ReactNode {
  return (
    <ul className={styles.tiles}>
      {tournaments.map(({ id, name, game, format, phase, entrants, rated, startsAt }) => (
        <li key={id}>
          <Link href={tournamentPath(id)} className={clsx('panel', styles.tile)}>
            <strong className="clip">
              <bdi>{name}</bdi>
            </strong>
            <small className="muted">
              {PHASE_LABELS[phase]} · {findGame(game)?.name} · {translated(FORMAT_NAMES[format])} ·{' '}
              {plural(entrants, { one: '# entrant', other: '# entrants' })}
              {rated && <> · {t`Rated`}</>}
            </small>
            {phase === 'open' && startsAt && <small>{startSentence(startsAt)}</small>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
