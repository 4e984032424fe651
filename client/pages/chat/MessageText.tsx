import { t } from '@lingui/core/macro';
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

/** The server sends an emote's English, but each reader sees their own language. */
export const EMOTE_TEXTS: Record<Emote, string> = {
  luck: t({ message: 'Good luck!', comment: 'One of five quick chat buttons. Very short' }),
  wow: t({ message: 'Wow!', comment: 'One of five quick chat buttons. Very short' }),
  ouch: t({ message: 'Ouch!', comment: 'One of five quick chat buttons. Very short' }),
  hmm: t({ message: 'Hmm…', comment: 'One of five quick chat buttons. Very short' }),
  gg: t({ message: 'Good game!', comment: 'One of five quick chat buttons. Very short' }),
};

export function MessageText({
  message: { name, text, emote },
}: {
  message: ChatMessage;
}): ReactNode {
  return (
    <p className={styles.text}>
      <bdi className="clip">{name}</bdi>{' '}
      <span
        dir="auto"
        translate={emote ? undefined : 'no'}
        className={emote ? styles.emote : undefined}
      >
        {emote && <Icon outline={EMOTE_ICONS[emote]} />}
        {emote ? EMOTE_TEXTS[emote] : text}
      </span>
    </p>
  );
}
