import { t } from '@lingui/core/macro';
import comeback from 'game-icon:return-arrow';
import closest from 'game-icon:scales';
import longest from 'game-icon:hourglass';
import streak from 'game-icon:flame';
import upset from 'game-icon:slingshot';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Highlight, Tournament } from '../../../../shared/protocol/tournament.ts';
import { matchPath } from '../../../net/address.ts';
import { useApi } from '../../../net/use-api.ts';
import { Glyph, Icon } from '../../../ui/Icon.tsx';
import { LoadStatus } from '../../../ui/LoadStatus.tsx';
import { describeHighlight } from './highlight-text.ts';
import styles from './Highlights.module.css';

const ICONS: Record<Highlight['kind'], string> = { upset, closest, comeback, streak, longest };

function FetchedHighlights({ tournament }: { tournament: Tournament }): ReactNode {
  const highlights = useApi('GET /api/tournaments/:id/highlights', {
    params: { id: tournament.id },
  });
  if (highlights.value?.length === 0) return null;
  return (
    <section className="stack" aria-labelledby="highlights">
      <h2 id="highlights">{t`Highlights`}</h2>
      <LoadStatus of={highlights} />
      {highlights.value && (
        <ul className={styles.highlights}>
          {highlights.value.map((highlight) => {
            const { title, sentence } = describeHighlight(tournament, highlight);
            return (
              <li key={highlight.kind}>
                <Link href={matchPath(highlight.matchId)} className={styles.highlight}>
                  <Icon outline={ICONS[highlight.kind]} className={styles.picture} />
                  <strong>{title}</strong> <span>{sentence}</span>{' '}
                  <span className={styles.replay}>
                    <Glyph name="play" /> {t`Watch the replay`}
                  </span>
                </Link>
              </li>
            );
          })}
        </ul>
      )}
    </section>
  );
}

/** The best moments of a finished tournament, fetched again when a result or an entrant changes. */
export function Highlights({ tournament }: { tournament: Tournament }): ReactNode {
  const results = tournament.pairings.map(({ winnerId, cause }) => [winnerId, cause]);
  const statuses = tournament.standings.map(({ status }) => status);
  return <FetchedHighlights key={JSON.stringify([results, statuses])} tournament={tournament} />;
}
