import ouch from 'game-icon:bleeding-heart';
import luck from 'game-icon:clover';
import gg from 'game-icon:shaking-hands';
import wow from 'game-icon:sparkles';
import hmm from 'game-icon:uncertainty';
import type { ReactNode } from 'react';
import type { ChatMessage, Emote } from '../../../shared/protocol/chat.ts';
import { Icon } from '../../ui/Icon.tsx';
import styles from './MessageText.module.css';

export const EMOTE_ICONS: Record<Emote, string> = { luck, wow, ouch, hmm, gg };

export function MessageText({
  message: { name, text, emote },
}: {
  message: ChatMessage;
}): ReactNode {
  return (
    <p className={styles.text}>
      <bdi className="clip">{name}</bdi>{' '}
      <span dir="auto" className={emote ? styles.emote : undefined}>
        {emote && <Icon outline={EMOTE_ICONS[emote]} />}
        {text}
      </span>
    </p>
  );
}
