import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { SEATS } from '../../../../shared/engine/seat.ts';
import type { Match } from '../../../../shared/protocol/match.ts';
import { Glyph } from '../../../ui/Icon.tsx';
import { nameIn } from '../../../ui/player-name.ts';
import { StartCountdown } from '../../../ui/StartCountdown.tsx';
import { Clock } from '../../Clock.tsx';
import { entrantName } from '../labels.ts';
import type { FeaturedProps } from '../projector/featured-props.ts';
import { startStatus } from '../projector/start-status.ts';
import { useFeaturedMatch } from '../projector/use-featured.ts';
import styles from './Scoreboard.module.css';

type MatchProps = FeaturedProps & { match: Match };

/** The clock of whatever the match is doing: building, counting down, a turn or a battle. */
function Progress({ tournament, game, featured: { pairing }, match }: MatchProps): ReactNode {
  if (match.outcome) {
    const { winner } = match.outcome;
    return (
      <span className="clip">
        {winner === null
          ? t({ message: 'Draw', context: 'result' })
          : t`${{ winner: nameIn(match, winner) }} wins`}
      </span>
    );
  }
  if (match.paused) return t`Paused`;
  if (match.view) {
    return (
      <>
        {game.describeTick(match.tick, match.view)} {match.turn && <Clock until={match.deadline} />}
      </>
    );
  }
  if (!pairing) return null;
  const { text, deadline, countdownTo } = startStatus(tournament, pairing, game.loadoutKind);
  if (countdownTo !== undefined) {
    return (
      <span className={styles.countdown}>
        <StartCountdown deadline={countdownTo} />
      </span>
    );
  }
  return (
    <>
      {text} <Clock until={deadline} />
    </>
  );
}

/** The featured match's names, score and clock. Key it by the match's id. */
export function Scoreboard(props: FeaturedProps): ReactNode {
  const { tournament, game, featured } = props;
  const { pairing } = featured;
  const match = useFeaturedMatch(game, featured).value;
  if (!pairing) return null;
  const seriesScore = pairing.wins.join(':');
  const score = match?.view ? game.scoreOf?.(match.view) : undefined;
  return (
    <section className={styles.scoreboard} aria-label={t`Featured match`}>
      {SEATS.map((side) => (
        <p key={side} className={styles.player} data-side={side}>
          <bdi className="clip">{entrantName(tournament, pairing.sides[side])}</bdi>
          {match?.phase === 'preparing' && match.seats[side]?.ready && (
            <span role="img" aria-label={t`ready`}>
              <Glyph name="check" />
            </span>
          )}
        </p>
      ))}
      {score ? (
        <p
          className={styles.score}
          role="group"
          aria-label={t({ message: 'Score', context: 'match' })}
        >
          <strong>{score.values.join(' – ')}</strong> <small>{score.label}</small>
        </p>
      ) : (
        <p className={styles.score}>
          <strong>{t`vs`}</strong>
        </p>
      )}
      <p className={styles.progress}>
        {tournament.bestOf > 1 && (
          <span className="muted">
            {t({
              message: `Games ${seriesScore}`,
              comment: 'The score of a series, such as 1:0.',
            })}
          </span>
        )}
        {match && <Progress {...props} match={match} />}
      </p>
    </section>
  );
}
