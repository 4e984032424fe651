import { t } from '@lingui/core/macro';
import { clsx } from 'clsx';
import banner from 'game-icon:knight-banner';
import soundOff from 'game-icon:speaker-off';
import soundOn from 'game-icon:speaker';
import helm from 'game-icon:visored-helm';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Link, useLocation } from 'wouter';
import { gameEntries } from '../games/registry.ts';
import { isReconnecting } from '../net/connection.ts';
import { identity } from '../net/identity.ts';
import { createStore, useStore } from '../net/store.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { LanguageSwitch } from '../ui/LanguageSwitch.tsx';
import { isMuted } from '../ui/sound.ts';
import { chosenGame } from './chosen-game.ts';
import { onScreen } from './match/on-screen.ts';
import { ShareLink } from './ShareLink.tsx';
import styles from './SiteHeader.module.css';

const SECTIONS = [
  ['/', t({ message: 'Play', context: 'section' })],
  ['/puzzles', t`Puzzles`],
  ['/tournaments', t`Tournaments`],
  ['/workshop', t`Workshop`],
  ['/leaderboard', t`Leaderboard`],
  ['/rules', t`Rules`],
] as const;

/** These sections open on the game of the current page, or else on the one that the lobby offers. */
const BY_GAME = ['/workshop', '/leaderboard', '/rules'];

const toolsSlot = createStore<HTMLElement | null>(null);
const setSlot = toolsSlot.set;

/** Puts a page's own controls in the header. */
export function HeaderTools({ children }: { children: ReactNode }): ReactNode {
  const slot = useStore(toolsSlot);
  return slot && createPortal(children, slot);
}

function Sections({ className, onClick }: { className?: string; onClick?: () => void }): ReactNode {
  const [location] = useLocation();
  const [, first = '', second] = location.split('/');
  const section = `/${first}`;
  const match = useStore(onScreen);
  const chosen = useStore(chosenGame) ?? gameEntries[0].id;
  const game = match?.game ?? (BY_GAME.includes(section) ? second : chosen);
  return SECTIONS.map(([href, label]) => (
    <Link
      key={href}
      href={game && BY_GAME.includes(href) ? `${href}/${game}` : href}
      state={href === '/rules' ? { game, rules: match?.rules?.values } : undefined}
      className={className}
      aria-current={href === section ? 'page' : undefined}
      onClick={onClick}
    >
      {label}
    </Link>
  ));
}

function AccountLink({
  className,
  onClick,
}: {
  className: string;
  onClick?: () => void;
}): ReactNode {
  const player = useStore(identity);
  return (
    <Link href={player ? '/me' : '/recover'} className={className} onClick={onClick}>
      <Icon outline={helm} />
      {player ? <bdi className="clip">{player.name}</bdi> : t`Sign in`}
    </Link>
  );
}

/** The link keeps an invite or a shared army, but never a code that signs someone in. */
function SharePage(): ReactNode {
  const [location] = useLocation();
  const invite = useStore(onScreen)?.invite;
  const parameters = new URLSearchParams(invite ? { invite } : window.location.search);
  // Whoever opens it has a language of their own.
  parameters.delete('lang');
  const query = parameters.toString().replace(/^(?=.)/, '?');
  const fragment = location.startsWith('/workshop') ? window.location.hash : '';
  return (
    <ShareLink path={location + query + fragment} label={t`Link to this page`}>
      {invite && <p className="muted">{t`Whoever opens this link can take the other seat.`}</p>}
    </ShareLink>
  );
}

export function SiteHeader(): ReactNode {
  const [dialog, setDialog] = useState<'menu' | 'share' | null>(null);
  const muted = useStore(isMuted);
  const close = (): void => setDialog(null);
  const share = (className?: string): ReactNode => (
    <Button className={className} onClick={() => setDialog('share')}>
      {t`Share`}
    </Button>
  );

  return (
    <header className={styles.header}>
      <Link href="/" className={styles.brand}>
        <Icon outline={banner} />
        <span translate="no">Muster</span>
      </Link>
      <nav aria-label={t`Site`}>
        <Sections />
      </nav>
      <div ref={setSlot} className={styles.tools} />
      <LanguageSwitch className={clsx('quiet square', styles.language)} />
      <Button
        className="quiet square"
        aria-label={t`Mute`}
        aria-pressed={muted}
        onClick={() => isMuted.set(!muted)}
      >
        <Icon outline={muted ? soundOff : soundOn} />
      </Button>
      <AccountLink className={clsx('button quiet', styles.me)} />
      {share(styles.share)}
      <IconButton
        glyph="menu"
        label={t`Menu`}
        className={styles.menuButton}
        onClick={() => setDialog('menu')}
      />
      {dialog === 'menu' && (
        <Dialog title={t`Menu`} onClose={close}>
          <nav className={clsx('stack', styles.menu)} aria-label={t`Menu`}>
            <Sections className="button" onClick={close} />
            <AccountLink className="button" onClick={close} />
            {share()}
            <LanguageSwitch showsName />
          </nav>
        </Dialog>
      )}
      {dialog === 'share' && (
        <Dialog title={t`Share this page`} onClose={close}>
          <SharePage />
        </Dialog>
      )}
      <Reconnecting />
    </header>
  );
}

export function Reconnecting(): ReactNode {
  return (
    <div role="status">
      {useStore(isReconnecting) && (
        <p className={styles.reconnecting}>
          <span className="pulse" aria-hidden="true">
            ●
          </span>{' '}
          {t`Reconnecting…`}
        </p>
      )}
    </div>
  );
}
