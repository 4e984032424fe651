import '../../../ui/table.css';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { MemberStanding, Season } from '../../../../shared/protocol/season.ts';
import { tournamentPath } from '../../../net/address.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { isolated } from '../../../ui/player-name.ts';
import { plural } from '../../../ui/text.ts';
import { ordinal } from '../../tournament/labels.ts';
import { Movement } from './Movement.tsx';
import { NightPoints, UNCOUNTED_HINT } from './NightPoints.tsx';
import { countingNights, moveAt } from './table-rows.ts';

interface MemberDialogProps {
  season: Season;
  member: MemberStanding;
  onClose: () => void;
}

/** A member's place, points and rank in every night since their first, newest first. */
export function MemberDialog({ season, member, onClose }: MemberDialogProps): ReactNode {
  const { name, rank, points, ranks, results } = member;
  const rows = countingNights(season).map((night, index) => {
    if (!ranks[index]) return null;
    const result = results.find(({ tournamentId }) => tournamentId === night.id);
    return (
      <tr key={night.id}>
        <th scope="row" className="who">
          <Link href={tournamentPath(night.id)}>Night {night.number}</Link>
        </th>
        <td className="muted">{result && `${ordinal(result.place)} of ${night.people}`}</td>
        <td className="figure">
          <NightPoints result={result} />
        </td>
        <td>{ranks[index]}</td>
        <td>
          <Movement move={moveAt(ranks, index)} />
        </td>
      </tr>
    );
  });
  return (
    <Dialog title={isolated(name)} onClose={onClose}>
      <p>
        <bdi>{name}</bdi> is {ordinal(rank)} in the table, with {plural(points, 'point')}.
      </p>
      {results.some(({ counted }) => !counted) && <p className="muted">{UNCOUNTED_HINT}</p>}
      <table className="table" aria-label="Night by night">
        <thead className="caption">
          <tr>
            <th scope="col" className="who">
              Night
            </th>
            <th scope="col">Place</th>
            <th scope="col">
              <abbr title="Points">Pts</abbr>
            </th>
            <th scope="col">
              <abbr title="Rank in the table afterwards">Rank</abbr>
            </th>
            <th scope="col">
              <span className="unseen">Movement</span>
            </th>
          </tr>
        </thead>
        <tbody>{rows.toReversed()}</tbody>
      </table>
    </Dialog>
  );
}
