import '../../../ui/table.css';
import { plural, selectOrdinal, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { MemberStanding, Season } from '../../../../shared/protocol/season.ts';
import { tournamentPath } from '../../../net/address.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { isolated, shownName } from '../../../ui/player-name.ts';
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
  const { rank, points, ranks, results } = member;
  const name = isolated(shownName(member));
  const rows = countingNights(season).map((night, index) => {
    if (!ranks[index]) return null;
    const result = results.find(({ tournamentId }) => tournamentId === night.id);
    return (
      <tr key={night.id}>
        <th scope="row" className="who">
          <Link href={tournamentPath(night.id)}>{t`Night ${{ number: night.number }}`}</Link>
        </th>
        <td className="muted">
          {result &&
            t`${selectOrdinal({ place: result.place }, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} of ${{ people: night.people }}`}
        </td>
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
    <Dialog title={name} onClose={onClose}>
      <p>
        {t`${name} is ${selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} in the table, with ${plural(points, { one: '# point', other: '# points' })}.`}
      </p>
      {results.some(({ counted }) => !counted) && <p className="muted">{UNCOUNTED_HINT}</p>}
      <table className="table" aria-label={t`Night by night`}>
        <thead className="caption">
          <tr>
            <th scope="col" className="who">
              {t`Night`}
            </th>
            <th scope="col">
              {t({
                message: 'Place',
                context: 'season',
                comment: 'A narrow column: the place in one night.',
              })}
            </th>
            <th scope="col">
              <abbr title={t`Points`}>
                {t({ message: 'Pts', comment: 'Short for "Points", over a narrow column.' })}
              </abbr>
            </th>
            <th scope="col">
              <abbr title={t`Rank in the table afterwards`}>{t`Rank`}</abbr>
            </th>
            <th scope="col">
              <span className="unseen">
                {t({
                  message: 'Movement',
                  context: 'season',
                  comment: 'Places gained or lost in the table.',
                })}
              </span>
            </th>
          </tr>
        </thead>
        <tbody>{rows.toReversed()}</tbody>
      </table>
    </Dialog>
  );
}
