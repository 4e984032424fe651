import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import type { OverviewMessage } from '../../../shared/protocol/operator.ts';
import { Button } from '../../ui/Button.tsx';
import { ModerateDialog } from './ModerateDialog.tsx';
import { dateTimeText } from './PlayerDetails.tsx';
import type { OperatorCommand } from './use-overview.ts';
import styles from './OperatorPage.module.css';

interface RecentMessagesProps {
  messages: OverviewMessage[];
  command: OperatorCommand;
}

/** Recent chat messages from every room, each with a button to moderate its author. */
export function RecentMessages({ messages, command }: RecentMessagesProps): ReactNode {
  // Holds the message itself, since newer ones may push it off the list while the dialog is open.
  const [chosen, setChosen] = useState<OverviewMessage>();
  return (
    <section className="stack" aria-labelledby="messages">
      <h2 id="messages">{t`Recent messages`}</h2>
      {messages.length === 0 && <p className="muted">{t`None.`}</p>}
      <ul className={clsx('stack', styles.messages)}>
        {messages.map((message) => (
          <li key={message.id} className={clsx('panel', styles.item)}>
            <div className={clsx('stack', styles.summary)}>
              <bdi className="clip">{message.name}</bdi>
              <p className={styles.messageText} dir="auto" translate="no">
                {message.text}
              </p>
              <small className="muted">
                {[message.matchId ? t`in a match` : t`in the lobby`, dateTimeText(message.at)].join(
                  ' · ',
                )}{' '}
                · <span translate="no">{message.playerId}</span>
              </small>
            </div>
            <Button
              aria-label={t`Moderate the author of: ${{ text: message.text }}`}
              onClick={() => setChosen(message)}
            >
              {t`Moderate`}
            </Button>
          </li>
        ))}
      </ul>
      {chosen && (
        <ModerateDialog
          player={chosen.author}
          quote={chosen.text}
          command={command}
          onClose={() => setChosen(undefined)}
        />
      )}
    </section>
  );
}
