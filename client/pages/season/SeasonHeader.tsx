import type { ReactNode } from 'react';
import type { Season } from '../../../shared/protocol/season.ts';
import { Landscape } from '../../ui/Landscape.tsx';
import { isolated } from '../../ui/player-name.ts';
import { plural } from '../../ui/text.ts';
import { PodiumOf } from '../tournament/Podium.tsx';
import { countingNights } from './table/table-rows.ts';
import styles from '../tournament/TournamentPage.module.css';

function statusSentence({ closed, standings: [first, second] }: Season): string {
  if (!first?.points)
    return closed
      ? 'The season closed before anyone had points, so it has no champion.'
      : 'Nobody has points yet.';
  const name = isolated(first.name);
  const lead = first.points - (second?.points ?? 0);
  if (closed) {
    return lead === 0
      ? `${name} is the champion on the tie-break, with ${plural(first.points, 'point')}.`
      : `${name} is the champion, with ${plural(first.points, 'point')}.`;
  }
  return lead === 0
    ? `${name} leads on the tie-break.`
    : `${name} leads by ${plural(lead, 'point')}.`;
}

export function SeasonHeader({ season }: { season: Season }): ReactNode {
  const { name, closed, championId, standings } = season;
  const facts = [
    closed ? 'Closed season' : 'Season',
    plural(countingNights(season).length, 'night'),
    plural(standings.length, 'member'),
  ];
  return (
    <div className={styles.header}>
      <Landscape />
      <h1>
        <bdi>{name}</bdi>
      </h1>
      <p className="muted">{facts.join(' · ')}</p>
      <p className={styles.progress}>{statusSentence(season)}</p>
      {championId !== null && <PodiumOf placed={standings.filter(({ points }) => points > 0)} />}
    </div>
  );
}
