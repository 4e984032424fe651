import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import bubble from 'game-icon:chat-bubble';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { isBeforeBattle, type Match } from '../../../shared/protocol/match.ts';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { useChat } from '../../net/use-chat.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Glyph, Icon } from '../../ui/Icon.tsx';
import { nameIn } from '../../ui/player-name.ts';
import { HeaderTools } from '../SiteHeader.tsx';
import { ChatRoom } from './ChatRoom.tsx';
import { isChatMuted, markRead, mutedPlayers, readMarks } from './storage.ts';
import { MessageText } from './MessageText.tsx';
import styles from './MatchChat.module.css';

const BUBBLE_MS = 4000;

interface MatchChatProps {
  match: Match;
  spectators: number;
}

/** For a phone, where the drawer may cover the result. */
function resultText(match: Match): string | null {
  const winner = match.outcome?.winner;
  if (winner === undefined) return null;
  return winner === null
    ? t`The battle is over: a draw.`
    : t`The battle is over: ${{ winner: nameIn(match, winner) }} won.`;
}

/** A match's spectator count and chat. The drawer is not modal, so that the battle stays in view. */
export function MatchChat({ match, spectators }: MatchChatProps): ReactNode {
  const matchId = match.series?.firstId ?? match.id;
  // In a tournament, players go by the names that the organiser has chosen.
  const entrants = match.tournamentId === null ? [] : match.seats;
  const chat = useChat(matchId);
  const messages = chat.value.map((message) => ({
    ...message,
    name: entrants.find((seat) => seat?.playerId === message.playerId)?.name ?? message.name,
  }));
  const [me, muted, isMuted] = [useStore(identity), useStore(mutedPlayers), useStore(isChatMuted)];
  const [isOpen, setOpen] = useState(false);
  const readUpTo = new Map(useStore(readMarks)).get(matchId) ?? 0;
  const [fadedId, setFadedId] = useState<string>();
  const opener = useRef<HTMLButtonElement>(null);

  const unread = messages.filter(
    ({ at, playerId }) =>
      !isOpen && !isMuted && at > readUpTo && playerId !== me?.id && !muted.includes(playerId),
  );
  const latest = unread.at(-1);
  const latestId = latest?.id;
  useEffect(() => {
    const timer = setTimeout(() => setFadedId(latestId), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [latestId]);

  const newestAt = messages.at(-1)?.at ?? 0;
  useEffect(() => {
    if (isOpen && newestAt > readUpTo) markRead(matchId, newestAt);
  }, [isOpen, matchId, newestAt, readUpTo]);

  const isBuilding =
    isBeforeBattle(match.phase) && match.seats.some((seat) => seat && seat.playerId === me?.id);
  const close = (): void => {
    setOpen(false);
    opener.current?.focus({ preventScroll: true });
  };

  return (
    <HeaderTools>
      {spectators > 0 && (
        <span className={styles.spectators} title={t`Spectators`}>
          <Glyph name="eye" />{' '}
          <Trans comment="Only the number is seen. Screen readers also read what is in the tag">
            {spectators}
            <span className="unseen"> watching</span>
          </Trans>
        </span>
      )}
      <Button
        ref={opener}
        className={clsx('quiet square', styles.opener)}
        aria-label={unread.length > 0 ? t`Chat, ${{ count: unread.length }} unread` : t`Chat`}
        aria-expanded={isOpen}
        onClick={isOpen ? close : () => setOpen(true)}
      >
        <Icon outline={bubble} />
        {unread.length > 0 && <span className={styles.unread}>{unread.length}</span>}
      </Button>
      <div aria-live="polite">
        {latest?.isLive && latest.id !== fadedId && (
          <div key={latest.id} className={clsx('panel', styles.bubble)} data-part="chat-bubble">
            <MessageText message={latest} />
          </div>
        )}
      </div>
      {isOpen && (
        <section
          className={clsx('panel', styles.drawer, isBuilding && styles.aboveBar)}
          aria-labelledby="match-chat"
          onKeyDown={({ key }) => key === 'Escape' && close()}
        >
          <div className={styles.head}>
            <h2 id="match-chat">{t`Chat`}</h2>
            <Button className="quiet" onClick={() => isChatMuted.set(!isMuted)}>
              {isMuted ? t`Unmute chat` : t`Mute chat`}
            </Button>
            <IconButton glyph="close" label={t`Close the chat`} onClick={close} />
          </div>
          {match.outcome && <p className={styles.result}>{resultText(match)}</p>}
          <ChatRoom matchId={matchId} chat={{ ...chat, value: messages }} />
        </section>
      )}
    </HeaderTools>
  );
}
