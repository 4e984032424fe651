import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import speakerOff from 'game-icon:speaker-off';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { EMOTE_NAMES } from '../../../shared/protocol/chat.ts';
import { MAX_CHAT_LENGTH } from '../../../shared/protocol/limits.ts';
import { identity } from '../../net/identity.ts';
import { request } from '../../net/request.ts';
import { useStore } from '../../net/store.ts';
import type { Chat } from '../../net/use-chat.ts';
import { Button } from '../../ui/Button.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Form } from '../../ui/Form.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { LoadStatus } from '../../ui/LoadStatus.tsx';
import { usePlayerGate } from '../use-player-gate.tsx';
import { EMOTE_ICONS, EMOTE_TEXTS, MessageText } from './MessageText.tsx';
import { mutedPlayers } from './storage.ts';
import styles from './ChatRoom.module.css';

interface ChatRoomProps {
  /** Null for the lobby. */
  matchId: string | null;
  chat: Chat;
}

function Log({ chat: { value: messages, error } }: { chat: Chat }): ReactNode {
  const me = useStore(identity);
  const muted = useStore(mutedPlayers);
  const log = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const shown = messages.filter(({ playerId }) => !muted.includes(playerId));
  const hidden = messages.filter(({ playerId }) => muted.includes(playerId));
  const newestId = messages.at(-1)?.id;
  // Scrolls to a new message, unless the reader has scrolled up.
  useLayoutEffect(() => {
    if (isAtEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [newestId]);

  return (
    <div
      ref={log}
      className={styles.log}
      role="log"
      aria-label={t`Messages`}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) => {
        isAtEnd.current = scrollHeight - scrollTop - clientHeight < 30;
      }}
    >
      {messages.length === 0 && !error && <p className="muted">{t`Nothing has been said yet.`}</p>}
      {shown.map((message) => (
        <div key={message.id} className={styles.message} data-mine={message.playerId === me?.id}>
          <MessageText message={message} />
          {message.playerId !== me?.id && (
            <Button
              className="quiet square"
              aria-label={t`Mute ${{ name: message.name }}`}
              title={t`Hide this player's messages`}
              onClick={() => mutedPlayers.set([...muted, message.playerId])}
            >
              <Icon outline={speakerOff} />
            </Button>
          )}
        </div>
      ))}
      {[...new Map(hidden.map(({ playerId, name }) => [playerId, name]))].map(
        ([playerId, name]) => (
          <Button
            key={playerId}
            className={clsx('quiet', styles.unmute)}
            onClick={() => mutedPlayers.set(muted.filter((id) => id !== playerId))}
          >
            <Trans>
              Unmute <bdi className="clip">{name}</bdi>
            </Trans>
          </Button>
        ),
      )}
    </div>
  );
}

export function ChatRoom({ matchId, chat }: ChatRoomProps): ReactNode {
  const [text, setText] = useState('');
  const gate = usePlayerGate();
  const room = { matchId: matchId ?? undefined };
  const say = (): void => {
    if (text.trim() === '') return;
    gate.run(async () => {
      const reply = await request('chat:say', { ...room, text: text.replace(/\s+/g, ' ') });
      // What was typed meanwhile is kept.
      if (reply.ok) setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
      return reply;
    });
  };

  return (
    <div className={styles.room}>
      <Log chat={chat} />
      <LoadStatus of={chat} />
      <Form aria-label={t`Write a message`} onSubmit={say}>
        {(matchId !== null || text !== '') && gate.nameField}
        <ErrorText message={gate.error} />
        {matchId !== null && (
          <div className={styles.emotes} role="group" aria-label={t`Emotes`}>
            {EMOTE_NAMES.map((emote) => (
              <Button
                key={emote}
                className="square"
                onClick={() => gate.run(() => request('chat:emote', { ...room, emote }))}
              >
                <Icon outline={EMOTE_ICONS[emote]} />
                {EMOTE_TEXTS[emote]}
              </Button>
            ))}
          </div>
        )}
        <div className="field-row">
          <input
            className="input"
            aria-label={t`Message`}
            placeholder={t`Say something…`}
            dir="auto"
            autoComplete="off"
            enterKeyHint="send"
            maxLength={MAX_CHAT_LENGTH}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <Button type="submit" aria-disabled={gate.isBusy}>
            {t`Send`}
          </Button>
        </div>
      </Form>
    </div>
  );
}
