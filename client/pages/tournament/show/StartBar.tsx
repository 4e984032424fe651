import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Tournament } from '../../../../shared/protocol/tournament.ts';
import { request } from '../../../net/request.ts';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { ErrorText } from '../../../ui/ErrorText.tsx';
import { Glyph } from '../../../ui/Icon.tsx';
import { StartCountdown } from '../../../ui/StartCountdown.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { countdownOf } from './start-text.ts';
import styles from './StartBar.module.css';

interface StartBarProps {
  tournament: Tournament;
  isOrganiser: boolean;
}

function Held({ tournament, isOrganiser }: StartBarProps): ReactNode {
  const action = useAction();
  return (
    <section className={styles.held} aria-label={t`Held start`}>
      <Glyph name="pause" />
      <div>
        <p role="status">
          <strong>{t`The start is on hold.`}</strong>{' '}
          {!isOrganiser && t`It waits for the organiser.`}
        </p>
        <ErrorText message={action.error} />
      </div>
      {isOrganiser && (
        <ActionButton
          action={action}
          task={() => request('tournament:hold', { tournamentId: tournament.id, held: false })}
          className="primary"
        >
          {t`Release the start`}
        </ActionButton>
      )}
    </section>
  );
}

/** A held start or a countdown. It stays at the foot of the screen, and moves nothing above it. */
export function StartBar(props: StartBarProps): ReactNode {
  const { tournament } = props;
  if (tournament.phase === 'finished') return null;
  if (tournament.held) return <Held {...props} />;
  const countdown = countdownOf(tournament);
  return (
    countdown && (
      <section className={styles.countdown} aria-label={t`Next start`}>
        <StartCountdown deadline={countdown.deadline} />
        <p>{countdown.sentence}</p>
      </section>
    )
  );
}
