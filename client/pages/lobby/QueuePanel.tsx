import { clsx } from 'clsx';
import spyglass from 'game-icon:spyglass';
import type { ReactNode } from 'react';
import type { QueuePlace } from '../../../shared/protocol/lobby.ts';
import { clockText } from '../../../shared/text/clock.ts';
import { findGame } from '../../games/registry.ts';
import { clockOffset } from '../../net/my-matches.ts';
import { leaveQueue } from '../../net/queue.ts';
import { useStore } from '../../net/store.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { Button } from '../../ui/Button.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { Action } from '../../ui/use-action.ts';
import { useNow } from '../../ui/use-now.ts';
import { PuzzleOffer } from '../attention/PuzzleOffer.tsx';
import styles from './QueuePanel.module.css';

interface QueuePanelProps {
  place: QueuePlace;
  /** Shared with the lobby, since every action there leaves the queue first. */
  action: Action;
  onBotInstead: () => void;
}

export function QueuePanel({ place, action, onBotInstead }: QueuePanelProps): ReactNode {
  const { game, rules, rated, bestOf, since, offerBotAt, overloaded } = place;
  const now = useNow() + useStore(clockOffset);
  // A match against the bot would be refused too, after the player had given up their place.
  const offersBot = now >= offerBotAt && !overloaded;

  return (
    <section className={clsx('stack', styles.queue)} aria-labelledby="queue">
      <Icon outline={spyglass} className="pulse" />
      <h2 id="queue">{overloaded ? 'Waiting for room' : 'Looking for an opponent'}</h2>
      <p className="muted">
        {findGame(game)?.name} · {rated ? 'Rated' : 'Unrated'}, {rules.name} rules
        {bestOf > 1 && `, best of ${bestOf} if both want it`} ·{' '}
        <span role="timer" aria-label="Time waited" className={styles.timer}>
          {clockText(Math.max(0, Math.floor((now - since) / 1000)))}
        </span>
      </p>
      <p role="status">
        {overloaded
          ? 'The server is too busy for another match. You keep your place until there is room.'
          : offersBot
            ? 'Nobody has come yet. Keep waiting, or play the house bot, which is unrated.'
            : 'The search widens as you wait.'}
      </p>
      <ErrorText message={action.error} />
      {offersBot && (
        <Button className="primary" aria-disabled={action.isBusy} onClick={onBotInstead}>
          Play the house bot instead
        </Button>
      )}
      <PuzzleOffer />
      <ActionButton action={action} task={leaveQueue}>
        Leave the queue
      </ActionButton>
    </section>
  );
}
