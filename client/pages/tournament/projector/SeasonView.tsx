import { t } from '@lingui/core/macro';
import { useEffect, type ReactNode } from 'react';
import { at } from '../../../../shared/engine/at.ts';
import type { Season } from '../../../../shared/protocol/season.ts';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { tableAfter } from '../../season/table/table-rows.ts';
import { countedSentence, DOES_NOT_COUNT, LATER_NIGHTS } from '../../season/table/table-text.ts';
import { PodiumOf } from '../Podium.tsx';
import { Footnote } from './Footnote.tsx';
import { seasonPages } from './season-pages.ts';
import { SeasonPanel } from './SeasonPanel.tsx';
import { PAGE_MS, useAutoPaging } from './use-auto-paging.ts';
import type { TableTurn } from './use-highlight-loop.ts';
import styles from './SeasonView.module.css';

/** A short table still stays for as long as this many pages take. */
const MIN_PAGES = 3;

interface SeasonViewProps extends TableTurn {
  tournament: Tournament;
  season: Season;
}

/** The season's table after a night, with what the night changed. The leaders stay throughout. */
export function SeasonView({ tournament, season, round, onDone }: SeasonViewProps): ReactNode {
  const table = tableAfter(season, tournament.id);
  const { leaders, rounds } = seasonPages(season.name, table, tournament);
  const hasChampion = season.championId !== null && table.isCurrent;
  // Null is the podium, which a champion gets for two turns.
  const pages = [...(hasChampion ? [null, null] : []), ...at(rounds, round % rounds.length)];
  const [beside] = useAutoPaging(pages, 1).shown;
  const durationMs = Math.max(MIN_PAGES, pages.length) * PAGE_MS;
  useEffect(() => {
    const timer = setTimeout(onDone, durationMs);
    return () => clearTimeout(timer);
  }, [durationMs, onDone]);

  const counts = season.tournaments.some((night) => night.id === tournament.id && night.counts);
  const notes = [
    !counts && DOES_NOT_COUNT,
    !table.isCurrent && LATER_NIGHTS,
    counts && season.counted !== null && countedSentence(season.counted),
  ];
  return (
    <section className={styles.view} aria-label={t`Season`}>
      <SeasonPanel page={leaders} hasMoves={counts} hasGains={counts} />
      {beside ? (
        <SeasonPanel page={beside} hasMoves={counts} hasGains={counts} />
      ) : (
        <div className={styles.leaders}>
          <h2>{hasChampion ? t`Season champion` : t`Season leaders`}</h2>
          <PodiumOf placed={leaders.rows.map(({ standing: { name }, rank }) => ({ name, rank }))} />
        </div>
      )}
      <Footnote text={notes.filter(Boolean).join(' ')} />
    </section>
  );
}
