import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { clsx } from 'clsx';
import swords from 'game-icon:crossed-swords';
import lightning from 'game-icon:power-lightning';
import helm from 'game-icon:visored-helm';
import golem from 'game-icon:robot-golem';
import letter from 'game-icon:tied-scroll';
import type { ReactNode } from 'react';
import { identity } from '../../net/identity.ts';
import { useStore } from '../../net/store.ts';
import { Button } from '../../ui/Button.tsx';
import { ErrorText } from '../../ui/ErrorText.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { PlayerGate } from '../use-player-gate.tsx';
import styles from './StartPanel.module.css';

const MATCH_MODES = [
  {
    icon: golem,
    title: t`Play the house bot`,
    hint: t`No waiting for anyone`,
    settings: { opponent: 'bot' },
  },
  {
    icon: letter,
    title: t`Invite a friend`,
    hint: t`Private, by link or QR code`,
    settings: { private: true },
  },
  {
    icon: swords,
    title: t`Open a public match`,
    hint: t`Anyone in the lobby may join`,
    settings: {},
  },
] as const;

interface Mode {
  icon: string;
  title: string;
  hint: string;
  start: () => void;
}

interface StartPanelProps {
  gate: PlayerGate;
  /** Says which queue the quick match would enter. */
  queueHint: string;
  onQueue: () => void;
  /** Only for a game with solo play. */
  onSolo?: () => void;
  onCreate: (settings: (typeof MATCH_MODES)[number]['settings']) => void;
}

export function StartPanel({
  gate,
  queueHint,
  onQueue,
  onSolo,
  onCreate,
}: StartPanelProps): ReactNode {
  const name = useStore(identity)?.name;
  const modes = MATCH_MODES.map(({ icon, title, hint, settings }): Mode => ({
    icon,
    title,
    hint,
    start: () => onCreate(settings),
  })).toSpliced(1, 0, { icon: lightning, title: t`Quick match`, hint: queueHint, start: onQueue });
  if (onSolo)
    modes.unshift({
      icon: helm,
      title: t`Play solo`,
      hint: t`For the high-score table`,
      start: onSolo,
    });
  return (
    <form
      className="stack"
      aria-label={t`Start a match`}
      onSubmit={(event) => event.preventDefault()}
    >
      {gate.nameField}
      {name && (
        <p className="muted clip">
          <Trans>
            Playing as <bdi className={styles.playerName}>{name}</bdi>
          </Trans>
        </p>
      )}
      <ErrorText message={gate.error} />
      {modes.map(({ icon, title, hint, start }, index) => (
        <Button
          key={icon}
          type={index === 0 ? 'submit' : 'button'}
          className={clsx(styles.mode, index === 0 && 'primary')}
          aria-disabled={gate.isBusy}
          onClick={start}
        >
          <Icon outline={icon} />
          <span>
            {title} <small>{hint}</small>
          </span>
        </Button>
      ))}
    </form>
  );
}
