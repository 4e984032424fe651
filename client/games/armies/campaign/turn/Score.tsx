import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { SEATS, type Seat } from '../../../../../shared/engine/seat.ts';
import { mostBattles } from '../../../../../shared/games/armies/campaign/rules.ts';
import { isPractice } from '../../../../../shared/protocol/match.ts';
import { clockText } from '../../../../../shared/text/clock.ts';
import { useSecondsLeft } from '../../../../net/use-seconds-left.ts';
import { Glyph } from '../../../../ui/Icon.tsx';
import { seatName } from '../../../../ui/player-name.ts';
import { WinShields } from '../badges.tsx';
import { isNearLimit } from './outlook.ts';
import { isLive, type TurnProps } from './turn-props.ts';
import styles from './Score.module.css';

const URGENT_SECONDS = 10;

function TurnClock({ until, fullSeconds }: { until: number; fullSeconds: number }): ReactNode {
  const seconds = useSecondsLeft(until);
  const style = { '--left': Math.min(1, (seconds ?? 0) / fullSeconds) } as CSSProperties;
  const isLong = seconds !== null && seconds > 99;
  return (
    <span
      role="timer"
      aria-label={t`Time left`}
      className={clsx(styles.clock, isLong && styles.long)}
      data-urgent={seconds !== null && seconds <= URGENT_SECONDS}
      style={style}
    >
      <span>{isLong ? clockText(seconds) : (seconds ?? '?')}</span>
    </span>
  );
}

const STATES = {
  away: t({ message: 'Away', context: 'status' }),
  choosing: t({ message: 'Choosing', context: 'status' }),
  ready: t({ message: 'Ready', context: 'status' }),
};

function Readiness({ match, turn, seat }: TurnProps & { seat: Seat }): ReactNode {
  if (!isLive(turn)) return null;
  const state = match.seats[seat]?.away
    ? 'away'
    : turn.waitingFor.includes(seat)
      ? 'choosing'
      : 'ready';
  return (
    <span className={styles.state} data-part="readiness" data-state={state}>
      {state === 'ready' && <Glyph name="check" />}
      {STATES[state]}
    </span>
  );
}

/** Both players' names, wins and readiness, around the clock. */
export function Score(props: TurnProps & { className?: string }): ReactNode {
  const { match, turn, mySeat, label, className } = props;
  const rules = match.rules.values;
  const deadline = isPractice(match) ? null : match.deadline;
  const showsLimit = isNearLimit(turn, rules);
  const [battle, most] = [turn.number, mostBattles(rules)];
  return (
    <div className={clsx(styles.score, className)}>
      {SEATS.map((seat) => (
        <div key={seat} className={styles.player} data-side={seat} data-part="player">
          <div className={styles.line}>
            <bdi className={clsx('clip', styles.name)}>{seatName(match, seat)}</bdi>{' '}
            {seat === mySeat && <b className={styles.you}>{t`You`}</b>}
          </div>
          <div className={styles.line}>
            <WinShields
              side={seat}
              wins={turn.offer.wins[seat]}
              needed={rules.wins}
              className={styles.wins}
            />
            <Readiness {...props} seat={seat} />
          </div>
        </div>
      ))}
      <div className={clsx(styles.middle, deadline !== null && styles.timed)}>
        <h2 className={clsx(showsLimit && styles.nearLimit)}>
          {showsLimit ? t`Battle ${battle} of ${most}` : t`Battle ${battle}`}
        </h2>
        {deadline === null ? (
          <p>{match.paused ? t`Paused` : (label ?? t`Take your time`)}</p>
        ) : (
          <TurnClock until={deadline} fullSeconds={rules.turnSeconds} />
        )}
      </div>
    </div>
  );
}
