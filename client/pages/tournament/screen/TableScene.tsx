import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { Bracket } from '../draw/Bracket.tsx';
import { currentColumn, cutAcross, treesOf, type Column, type Tree } from '../draw/columns.ts';
import { Standings } from '../Standings.tsx';
import { takesEntries } from '../words.ts';
import { JoinCode } from './JoinScene.tsx';
import { inPages, useTurning } from './use-turning.ts';

/** What stays readable from the back of a room. */
const ROWS = 8;
const COLUMNS_ALONE = 5;
const COLUMNS_SIDE_BY_SIDE = 3;

/** From the round that was just played, and from further back where that fits. */
function windowOn({ columns }: Tree, width: number): Column[] {
  const fits = columns.findIndex(({ slots }) => slots.length <= ROWS);
  const first = Math.min(
    Math.max(0, currentColumn(columns) - 1),
    Math.max(fits, columns.length - width),
  );
  return columns.slice(first, first + width);
}

function BracketsScene({
  tournament,
  trees,
}: {
  tournament: Tournament;
  trees: Tree[];
}): ReactNode {
  const cut = (width: number): Column[][] =>
    trees.flatMap((tree) => cutAcross(windowOn(tree, width), ROWS));
  const parts = cut(COLUMNS_ALONE).length === 1 ? cut(COLUMNS_ALONE) : cut(COLUMNS_SIDE_BY_SIDE);
  const { shown, pageLabel } = useTurning(parts, 2);
  return (
    <section className="table-scene" aria-label="Bracket">
      <div className="side-by-side">
        {shown.map((columns, index) => (
          <Bracket key={index} tournament={tournament} columns={columns} />
        ))}
      </div>
      <p className="muted page-label">{pageLabel}</p>
    </section>
  );
}

function StandingsScene({ tournament }: { tournament: Tournament }): ReactNode {
  const { shown, pageLabel } = useTurning(inPages(tournament.standings, ROWS), 2);
  return (
    <section className="table-scene" aria-label="Table">
      <div className="side-by-side">
        {shown.map((rows, index) => (
          <div key={index} className="panel">
            <Standings tournament={tournament} rows={rows} />
          </div>
        ))}
        {shown.length === 1 && takesEntries(tournament) && (
          <JoinCode tournament={tournament} title="Late? Scan to join" />
        )}
      </div>
      <p className="muted page-label">{pageLabel}</p>
    </section>
  );
}

/** Between sessions. */
export function TableScene({ tournament }: { tournament: Tournament }): ReactNode {
  const trees = treesOf(tournament);
  return trees.length > 0 ? (
    <BracketsScene tournament={tournament} trees={trees} />
  ) : (
    <StandingsScene tournament={tournament} />
  );
}
