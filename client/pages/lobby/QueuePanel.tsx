import spyglass from 'game-icon:spyglass';
import type { ReactNode } from 'react';
import type { QueuePlace } from '../../../shared/protocol/lobby.ts';
import { clockText } from '../../../shared/text/clock.ts';
import { findGame } from '../../games/registry.ts';
import { clockOffset } from '../../net/my-matches.ts';
import { choiceOf } from '../../net/queue.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useAction } from '../../ui/use-action.ts';
import { useNow } from '../../ui/use-now.ts';

interface QueuePanelProps {
  place: QueuePlace;
  onBotInstead: () => void;
}

export function QueuePanel({ place, onBotInstead }: QueuePanelProps): ReactNode {
  const { game, rules, rated, bestOf, since, offerBotAt } = place;
  const now = useNow() + useStore(clockOffset);
  const { run, error, isBusy } = useAction();
  const leave = (then?: () => void): void =>
    run(async () => {
      const reply = await request('queue:leave', { game, rules: await choiceOf(game, rules) });
      if (reply.ok) then?.();
      return reply;
    });

  return (
    <section className="stack queue-panel" aria-labelledby="queue">
      <Icon outline={spyglass} className="pulse" />
      <h2 id="queue">Looking for an opponent</h2>
      <p className="muted">
        {findGame(game)?.name} · {rated ? 'Rated' : 'Unrated'}, {rules.name} rules
        {bestOf > 1 && `, best of ${bestOf} if both want it`} ·{' '}
        <span role="timer" aria-label="Time waited" className="countdown">
          {clockText(Math.max(0, Math.floor((now - since) / 1000)))}
        </span>
      </p>
      <p role="status">
        {now < offerBotAt
          ? 'The search widens as you wait.'
          : 'Nobody has come yet. Keep waiting, or play the house bot, which is unrated.'}
      </p>
      <ErrorText message={error} />
      {now >= offerBotAt && (
        <button
          type="button"
          className="button primary"
          aria-disabled={isBusy}
          onClick={() => leave(onBotInstead)}
        >
          Play the house bot instead
        </button>
      )}
      <button type="button" className="button" aria-disabled={isBusy} onClick={() => leave()}>
        Leave the queue
      </button>
    </section>
  );
}
