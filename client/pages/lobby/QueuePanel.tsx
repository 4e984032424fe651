import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import spyglass from 'game-icon:spyglass';
import type { ReactNode } from 'react';
import type { QueuePlace } from '../../../shared/protocol/lobby.ts';
import { clockText } from '../../../shared/text/clock.ts';
import type { GameClient } from '../../games/game-client.ts';
import { rulesName } from '../../games/rules-name.ts';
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
import { queueRulesText } from './terms-text.ts';

interface QueuePanelProps {
  game: GameClient;
  place: QueuePlace;
  /** Shared with the lobby, since every action there leaves the queue first. */
  action: Action;
  onBotInstead: () => void;
}

export function QueuePanel({ game, place, action, onBotInstead }: QueuePanelProps): ReactNode {
  const { rules, rated, bestOf, since, offerBotAt, overloaded } = place;
  const now = useNow() + useStore(clockOffset);
  // A match against the bot would be refused too, after the player had given up their place.
  const offersBot = now >= offerBotAt && !overloaded;

  return (
    <section className={clsx('stack', styles.queue)} aria-labelledby="queue">
      <Icon outline={spyglass} className="pulse" />
      <h2 id="queue">{overloaded ? t`Waiting for room` : t`Looking for an opponent`}</h2>
      <p className="muted">
        {game.name} · {queueRulesText(rated, rulesName(game, rules.name))}
        {bestOf > 1 && <> · {t`best of ${bestOf} if both want it`}</>} ·{' '}
        <span role="timer" aria-label={t`Time waited`} className={styles.timer}>
          {clockText(Math.max(0, Math.floor((now - since) / 1000)))}
        </span>
      </p>
      <p role="status">
        {overloaded
          ? t`The server is too busy for another match. You keep your place until there is room.`
          : offersBot
            ? t`Nobody has come yet. Keep waiting, or play the house bot, which is unrated.`
            : t`The search widens as you wait.`}
      </p>
      <ErrorText message={action.error} />
      {offersBot && (
        <Button className="primary" aria-disabled={action.isBusy} onClick={onBotInstead}>
          {t`Play the house bot instead`}
        </Button>
      )}
      <PuzzleOffer />
      <ActionButton action={action} task={leaveQueue}>
        {t`Leave the queue`}
      </ActionButton>
    </section>
  );
}
