import { t } from '@lingui/core/macro';
import { Suspense, type ReactNode } from 'react';
import type { Pairing, Tournament } from '../../../../shared/protocol/tournament.ts';
import { isKnockout } from '../../../../shared/tournaments/formats.ts';
import { formatList } from '../../../i18n/format.ts';
import { isolated } from '../../../ui/player-name.ts';
import { entrantName } from '../labels.ts';
import { PairingCard } from '../pairings/PairingCard.tsx';
import { isUnderWay, takesEntries } from '../progress.ts';
import { takesPicks } from '../show/picks.ts';
import { FaceOff } from './FaceOff.tsx';
import type { FeaturedPairingProps } from './featured-props.ts';
import { JoinCode } from './JoinCode.tsx';
import { ShortTable } from './LiveTable.tsx';
import { batchPairings, hasLiveTable, lastGameOf } from './tonight.ts';
import { useAutoPaging } from './use-auto-paging.ts';
import styles from './BuildView.module.css';

const PAGE = 9;
/** With more than two pages of pairings, they get half of the screen. */
const CROWDED_PAGE = 20;
const FEW = 4;
const MAX_NAMED = 4;
const TABLE_ROWS = 5;

function stillBuilding(tournament: Tournament, pairings: Pairing[]): string {
  const ids = pairings.flatMap((each) => (isUnderWay(each) ? [] : (each.live?.waitingFor ?? [])));
  if (ids.length === 0) return t`Everyone is ready.`;
  if (ids.length > MAX_NAMED) return t`${{ count: ids.length }} players are still building.`;
  const names = ids.map((id) => isolated(entrantName(tournament, id)));
  return t`Still building: ${{ names: formatList(names, { style: 'narrow' }) }}`;
}

interface PairingsProps {
  tournament: Tournament;
  pairings: Pairing[];
  pageSize: number;
}

function Pairings({ tournament, pairings, pageSize }: PairingsProps): ReactNode {
  const { shown, pageLabel } = useAutoPaging(pairings, pageSize);
  return (
    <section className={styles.pairings} aria-label={t`Pairings`}>
      <p className={styles.heading}>
        <span className="clip">{stillBuilding(tournament, pairings)}</span>
        <span className="muted">{pageLabel}</span>
      </p>
      <ol data-few={pairings.length <= FEW}>
        {shown.map((pairing) => (
          <li key={pairing.id}>
            <PairingCard tournament={tournament} pairing={pairing} />
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Takes the place of the pairings when the featured one is alone, as in a final. */
function Rules({ tournament, game, featured, pairing }: FeaturedPairingProps): ReactNode {
  const rules = tournament.rules.values;
  // Before anyone's first game, the market stands on the field.
  const hasPlayed = pairing.playerIds.some((id) => lastGameOf(tournament, id, featured.matchId));
  if (!game.Market || !hasPlayed)
    return <p className={styles.rules}>{game.describeRules(rules)}</p>;
  return (
    <div className={styles.market}>
      <Suspense>
        <game.Market rules={rules} />
      </Suspense>
    </div>
  );
}

function codeTitle(tournament: Tournament, pairing: Pairing): string {
  if (!takesPicks(pairing))
    return takesEntries(tournament) ? t`Late? Scan to join` : t`Scan to follow`;
  return takesEntries(tournament) ? t`Scan to predict or to join` : t`Scan to predict`;
}

/** The screen while players build: the featured match above, and the rest of the round below. */
export function BuildView(props: FeaturedPairingProps): ReactNode {
  const { tournament, pairing } = props;
  const pairings = batchPairings(tournament);
  const isBesideTable = hasLiveTable(tournament);
  const isCrowded = pairings.length > 2 * PAGE;
  const isLeague = !isKnockout(tournament.format) && pairing.bracket === 'main';
  return (
    <div className={styles.view} data-crowded={isCrowded} data-narrow={isBesideTable}>
      <FaceOff {...props} />
      <div className={styles.round}>
        {pairings.length > 1 ? (
          <Pairings {...{ tournament, pairings }} pageSize={isCrowded ? CROWDED_PAGE : PAGE} />
        ) : (
          <Rules {...props} />
        )}
        {isLeague && tournament.session > 1 && !isBesideTable && !isCrowded && (
          <ShortTable tournament={tournament} rows={tournament.standings.slice(0, TABLE_ROWS)} />
        )}
        {!isBesideTable && (
          <JoinCode tournament={tournament} title={codeTitle(tournament, pairing)} size="small" />
        )}
      </div>
    </div>
  );
}
