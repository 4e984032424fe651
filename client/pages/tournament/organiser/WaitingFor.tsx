import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { formatList } from '../../../i18n/format.ts';
import { Button } from '../../../ui/Button.tsx';
import { shownName } from '../../../ui/player-name.ts';
import { allReadySentence, notReady } from './status-text.ts';

const NAMES = 8;

/** Who is not ready. In a continuous event that is half the room, and they hold nobody else up. */
export function WaitingFor({ tournament }: { tournament: Tournament }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const late = notReady(tournament);
  const isContinuous = tournament.format === 'continuous' && !tournament.lastRounds.cut;
  if (late.length === 0) return <p role="status">{allReadySentence(tournament)}</p>;
  const shown = showsAll ? late : late.slice(0, NAMES);
  // The names are elements, so only what goes between them can come from the list's format.
  const separators = formatList(
    shown.map(() => '|'),
    { style: 'narrow' },
  ).split('|');
  const names = (
    <>
      {shown.map((entrant, index) => (
        <span key={entrant.playerId}>
          {separators[index]}
          <strong>
            <bdi>{shownName(entrant)}</bdi>
          </strong>
          {!entrant.online && <span className="warning"> {t`(offline)`}</span>}
        </span>
      ))}
      {shown.length < late.length && ', …'}
    </>
  );
  return (
    <div className="row">
      <p role={isContinuous ? undefined : 'status'}>
        {isContinuous ? <Trans>Building now: {names}</Trans> : <Trans>Waiting for {names}</Trans>}
      </p>
      {late.length > NAMES && (
        <Button className="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t`Show fewer` : t`Show all ${{ count: late.length }}`}
        </Button>
      )}
    </div>
  );
}
