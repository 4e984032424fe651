import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { Bracket } from '../pairings/Bracket.tsx';
import {
  currentColumn,
  splitByHeight,
  treesOf,
  type Column,
  type Tree,
} from '../pairings/columns.ts';
import { Standings } from '../Standings.tsx';
import { takesEntries } from '../progress.ts';
import { Footnote } from './Footnote.tsx';
import { JoinCode } from './JoinCode.tsx';
import { OpenPicks } from './OpenPicks.tsx';
import { inPages, useAutoPaging } from './use-auto-paging.ts';
import styles from './BreakView.module.css';

/** The most that stays readable from the back of a room. */
const ROWS = 8;
/** A bracket with no more rows than this is enlarged, and shares the screen. */
const FEW_ROWS = 4;
const COLUMNS_ALONE = 5;
const COLUMNS_SIDE_BY_SIDE = 3;

/** Up to `width` rounds, starting at the one just played, or earlier if those are small too. */
function visibleColumns({ columns }: Tree, width: number): Column[] {
  const fits = columns.findIndex(({ slots }) => slots.length <= FEW_ROWS);
  const first = Math.min(
    Math.max(0, currentColumn(columns) - 1),
    Math.max(fits, columns.length - width),
  );
  return columns.slice(first, first + width);
}

/** Who is in the top cut, until its first round starts. */
function Qualifiers({ tournament }: { tournament: Tournament }): ReactNode {
  const rows = tournament.standings.filter(({ cutSeed }) => cutSeed !== undefined);
  return (
    <section className={clsx('panel', styles.qualifiers)} aria-label={t`Qualifiers`}>
      <h2>{t`The top ${{ count: rows.length }} go through`}</h2>
      <Standings
        tournament={{ ...tournament, criteria: tournament.criteria.slice(0, 1) }}
        rows={rows}
      />
    </section>
  );
}

const isBeforeCut = ({ lastRounds, pairings }: Tournament): boolean =>
  Boolean(lastRounds.cut) &&
  !pairings.some(({ bracket, matchIds }) => bracket === 'cut' && matchIds.length > 0);

function BracketsView({ tournament, trees }: { tournament: Tournament; trees: Tree[] }): ReactNode {
  const cut = (width: number): Column[][] =>
    trees.flatMap((tree) => splitByHeight(visibleColumns(tree, width), ROWS));
  const parts = cut(COLUMNS_ALONE).length === 1 ? cut(COLUMNS_ALONE) : cut(COLUMNS_SIDE_BY_SIDE);
  const { shown, pageLabel } = useAutoPaging(parts, 2);
  const brackets = (
    <div className={styles.sideBySide}>
      {shown.map((columns, index) => (
        <Bracket key={index} tournament={tournament} columns={columns} />
      ))}
    </div>
  );
  const rows = Math.max(...parts.flat().map(({ slots }) => slots.length));
  if (rows > FEW_ROWS) {
    return (
      <section className={styles.view} aria-label={t`Bracket`}>
        {brackets}
        <Footnote text={pageLabel} />
      </section>
    );
  }
  const hasQualifiers = isBeforeCut(tournament);
  const size = { '--rows': rows, '--columns': parts.flat().length } as CSSProperties;
  return (
    <div className={styles.small} data-qualifiers={hasQualifiers} style={size}>
      {hasQualifiers && <Qualifiers tournament={tournament} />}
      <section className={styles.bracketAndPicks} aria-label={t`Bracket`}>
        {brackets}
        <OpenPicks tournament={tournament} />
      </section>
    </div>
  );
}

function StandingsView({ tournament }: { tournament: Tournament }): ReactNode {
  const { shown, pageLabel } = useAutoPaging(inPages(tournament.standings, ROWS), 2);
  return (
    <section className={styles.view} aria-label={t({ message: 'Table', context: 'standings' })}>
      <div className={styles.sideBySide}>
        {shown.map((rows, index) => (
          <div key={index} className="panel">
            <Standings tournament={tournament} rows={rows} />
          </div>
        ))}
        {shown.length === 1 && takesEntries(tournament) && (
          <JoinCode tournament={tournament} title={t`Late? Scan to join`} size="medium" />
        )}
      </div>
      <Footnote text={pageLabel} />
    </section>
  );
}

/** Shows the bracket or the standings during a break. */
export function BreakView({ tournament }: { tournament: Tournament }): ReactNode {
  const trees = treesOf(tournament);
  return trees.length > 0 ? (
    <BracketsView tournament={tournament} trees={trees} />
  ) : (
    <StandingsView tournament={tournament} />
  );
}
