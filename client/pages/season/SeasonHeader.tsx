import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Season } from '../../../shared/protocol/season.ts';
import { Landscape } from '../../ui/Landscape.tsx';
import { isolated, shownName } from '../../ui/player-name.ts';
import { PodiumOf } from '../tournament/Podium.tsx';
import { countingNights } from './table/table-rows.ts';
import styles from '../tournament/TournamentPage.module.css';

function statusSentence({ closed, standings: [first, second] }: Season): string {
  if (!first?.points)
    return closed
      ? t`The season closed before anyone had points, so it has no champion.`
      : t`Nobody has points yet.`;
  const name = isolated(shownName(first));
  const { points } = first;
  const lead = points - (second?.points ?? 0);
  if (closed) {
    return lead === 0
      ? t`${name} is the champion on the tie-break, with ${plural(points, { one: '# point', other: '# points' })}.`
      : t`${name} is the champion, with ${plural(points, { one: '# point', other: '# points' })}.`;
  }
  return lead === 0
    ? t`${name} leads on the tie-break.`
    : t`${name} leads by ${plural(lead, { one: '# point', other: '# points' })}.`;
}

export function SeasonHeader({ season }: { season: Season }): ReactNode {
  const { name, closed, championId, standings } = season;
  const facts = [
    closed ? t`Closed season` : t`Season`,
    plural({ count: countingNights(season).length }, { one: '# night', other: '# nights' }),
    plural({ count: standings.length }, { one: '# member', other: '# members' }),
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
